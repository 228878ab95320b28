findings:
  # Every variant sets `upheaval`, a noun phrase in the patient's own words.
  stressor:
    gist: "went through an upheaval when the trouble began"
    reflect: "this all started with a big upheaval in your life"
    asked_by: [trigger]
    depth: 0
    emotion: hurt
    timing: fixed
    keywords: [happened, change, upheaval, started, since, stress, blow]
    says:
      - "My life got turned upside down {since} ago, and [that's when this started|I haven't been right since]."
      - "I had [a big|a real] upheaval {since} ago. [It all dates from then|Everything goes back to that]."
      - "Something I'd [counted on|been relying on] fell apart {since} ago, and it [knocked me sideways|really threw me]."
      - "Things changed [a lot|very suddenly] for me {since} ago, and not [by choice|how I wanted]."
      - "I took [a bad|quite a] knock {since} ago. I can [date|trace] all this to then."
      - "All this [started|began] with {upheaval}, {since} ago."
      - "I'd put it down to {upheaval}. [That's when things changed|It dates from then]."
    says_test:
      - "The rug got pulled from under me {since} back, and [here I am|this followed]."
      - "There's a clear before and after. Life [went off course|took a bad turn] {since} ago."
      - "You can [draw a line|go straight] from {upheaval} to how I am now."
    more:
      - "I [didn't see it coming|wasn't ready for it]. I'd been making plans as if nothing would change."
      - "There's been so much to [sort out|deal with] because of {upheaval}."
      - "I told my friend {friend} first. Saying it out loud [made it real|was the hard part]."
      - "People [assume|seem to think] it's all settled by now."
      - "Nobody died, I [know|do know] that. It's still changed [everything|a lot] for me."
    answers:
      last_time: "It happened {since} ago."
      how_long: "I've been living with it for {since} now."
      onset: "It was {since} ago."
      why: "I [still don't|don't] really know why it had to happen."
    variants:
      - slots: {upheaval: "falling out with my oldest friend"}
        gist: "fell out with their oldest friend"
        reflect: "this started when you and your oldest friend fell out"
        keywords: [friend, friendship, fell out, argument, speaking]
        says:
          - "I fell out with my oldest friend {since} ago. We [haven't spoken since|had a huge argument and that was that]."
          - "My oldest friend [cut me off|stopped speaking to me] {since} ago, after an argument. [That's when this started|It all goes back to that]."
          - "I had a [terrible|horrible] argument with someone I'd been friends with [most of my life|forever], and it ended the friendship. That was {since} ago."
        says_test:
          - "A friendship I thought was for life [blew up|ended badly] {since} back."
          - "Things were said between me and my [longest-standing|oldest] friend, and now we're [strangers|not on speaking terms]."
        more:
          - "The argument started over [something I'd repeated|a cancelled trip], and then years of other stuff came out."
          - "I sent a long message. I can see it's been read. [That's all I got|Nothing back]."
          - "I still see things and think, I must send them that, and then I [remember|stop]."
          - "We know all the same people, so [everyone's being very careful|it's awkward for everyone]."
        answers: {onset: "The argument was {since} ago.", why: "I think it had been building on their side for years. I had no idea."}
      - slots: {upheaval: "the scam"}
        gist: "lost their savings to a scam"
        reflect: "this started when you were cheated out of your savings"
        keywords: [scam, savings, money, cheated, bank, fraud]
        says:
          - "I got scammed {since} ago. Someone [pretended to be|said they were from] the bank, and I lost [my savings|nearly all my savings]."
          - "<unwell> I lost my savings to a scam {since} ago. [It was one phone call|It took one afternoon], and [this all started then|I haven't been the same since]."
          - "<!unwell> I lost my savings to a scam {since} ago. [It was one phone call|It took one afternoon], and [this all started then|it's taken some getting used to]."
          - "Someone [conned|tricked] me out of the money I'd put away. That was {since} ago, and I [won't|don't think I'll] get it back."
        says_test:
          - "Fraudsters [emptied|cleaned out] my account {since} back, and I'm the one who let them in."
          - "I was taken in by a fake call from the bank, and [everything I'd saved|my safety net] went."
        more:
          - "The scammers knew my name and my address. They were so [polite|helpful]. I thanked them at the end."
          - "The bank says I authorised it, so [it's not their problem|they won't pay]. I've appealed."
          - "I can still cover the basics. It's just I've no savings behind me now."
          - "I [always thought|used to think] scams only happened to other people."
        answers: {onset: "The call was {since} ago.", why: "They caught me at a busy moment and made it sound urgent. I just did what they said."}
      - slots: {upheaval: "the flood"}
        gist: "had their home wrecked by a burst pipe"
        reflect: "this started when your home was flooded"
        keywords: [flood, flooded, pipe, water, home, repairs]
        says:
          - "A pipe burst {since} ago and flooded the {home}. [It's still not fixed|I'm still waiting on repairs], and [that's when this started|I date it all from then]."
          - "The {home} flooded {since} ago, from a burst pipe. [Half my things were ruined|I lost a lot of my things] and it's been chaos since."
          - "I came home {since} ago to water [coming through the ceiling|all through the place]. I've been living in [a building site|the mess] ever since."
        says_test:
          - "My home got [wrecked|ruined] by a leak {since} back, and it's [never been put right|dragged on and on]."
          - "Some plumbing gave way, and most of what I own [got soaked|had to be thrown out]. Life's been upside down since."
        more:
          - "I had a box of old photos on the floor. The water got them and they [came out|dried] in one lump."
          - "The insurance people [pass me around|keep passing me on]. I have to tell it from the start every time."
          - "The floor's still up in one room, and [everything smells damp|you can smell the damp]."
          - "Nobody was hurt, and everyone [says|keeps saying] it's only stuff. But it was my stuff."
        answers: {onset: "The pipe went {since} ago.", why: "It was just an old pipe. Nobody's fault, apparently, which means nobody wants to pay."}
      - slots: {upheaval: "the family falling out"}
        gist: "has been caught in a family rift over money"
        reflect: "this started when your family split over money"
        keywords: [family, rift, money, argument, sides, fell out]
        says:
          - "My family had a [huge|massive] falling-out over money {since} ago. Half of them [aren't speaking to me|won't talk to me]."
          - "There was a [big|terrible] argument in the family {since} ago, about a loan. Everyone took sides and I [ended up in the middle|got the blame]."
          - "<unwell> My family [split down the middle|fell apart] {since} ago, over some money that wasn't paid back. [That's when this started|I haven't been right since]."
          - "<!unwell> My family [split down the middle|fell apart] {since} ago, over some money that wasn't paid back. [That's when this started|it's taken some getting used to]."
        says_test:
          - "A feud broke out among my relatives {since} back, over who owed what, and I got dragged in."
          - "We used to be a family that got together. Then money came into it, and now there are two camps."
        more:
          - "The argument broke out at a [birthday|family] [lunch|dinner]. People left before the food was finished."
          - "I [tried|was only trying] to smooth things over, and both sides decided I was with the other."
          - "There was a get-together I only found out about from the photos."
          - "{relative} still talks to me, but we [stay off the subject|don't mention it]."
        answers: {onset: "It blew up {since} ago.", why: "It's supposed to be about the money, but I think it goes back a lot further."}
      - slots: {upheaval: "the diagnosis in the family"}
        gist: "learned that a close relative is seriously ill"
        reflect: "this started when someone in your family became seriously ill"
        keywords: [ill, diagnosis, relative, family, hospital, treatment]
        says:
          - "{relative} was diagnosed with [something serious|a serious illness] {since} ago. [That's when this started|It all dates from then]."
          - "We found out {since} ago that {relative} is [seriously|really] ill. I've been [doing what I can|trying to help] ever since."
          - "{relative} got [some bad test results|a bad diagnosis] {since} ago, and it [changed everything|knocked me sideways]."
        says_test:
          - "Illness hit the family {since} back. It's {relative}, and it's not a small thing."
          - "The doctors found something wrong with {relative}, and life's been [hospitals|appointments] and waiting since."
        more:
          - "I was in the {shop} when I got the call. I [finished|carried on with] my shopping, I don't know why."
          - "The trouble's with the kidneys. They say it can be treated, but it'll be a long haul."
          - "{relative_name} makes jokes about being ill, so I [do too|have to as well]."
          - "I'm the one who passes the news on to everyone, so I have to say it all over and over."
        answers: {onset: "We got the news {since} ago.", why: "The doctors say it's just bad luck."}
      - needs: [working]
        weight: 2
        slots: {upheaval: "the shake-up at work"}
        gist: "was pushed into a lesser role at work"
        reflect: "this started when your job was changed over your head"
        keywords: [work, job, role, demoted, restructure, reorganised]
        says:
          - "Management reorganised everything at {workplace} {since} ago, and I was [moved down|basically demoted]. [That's when this started|It goes back to that]."
          - "I had to reapply for my own job {since} ago, and I got [a lesser version of it|something a step down]."
          - "There was a shake-up at work {since} ago. They took away [the part of the job I was proud of|most of my responsibilities]."
        says_test:
          - "Management [redrew|reshuffled] things {since} back and I came out [near the bottom|sidelined]."
          - "I got [bumped down|pushed aside] at {workplace}, after everything I'd put in."
        more:
          - "My boss, {boss}, read the news off a sheet of paper. It took [about five minutes|no time at all]."
          - "I had to show the person who got my duties how to do them."
          - "Management [keep calling|called] the change an opportunity."
          - "Other people knew before I did. I could tell from how nice they were being."
        answers: {onset: "They announced it {since} ago.", why: "To save money, they said. Nobody's told me why it was me."}
      - needs: [working]
        slots: {upheaval: "the complaint at work"}
        gist: "had a formal complaint made against them at work"
        reflect: "this started when a complaint was made about you at work"
        keywords: [complaint, work, investigation, accused, job]
        says:
          - "Someone made a formal complaint about me at {workplace} {since} ago. It [still hasn't been settled|is still being looked into]."
          - "<unwell> I was blamed for a mistake at work {since} ago, and it [went to|turned into] an investigation. [That's when this started|I haven't been right since]."
          - "<!unwell> I was blamed for a mistake at work {since} ago, and it [went to|turned into] an investigation. [That's when this started|it's taken some getting used to]."
          - "There's been a complaint hanging over me at work for {since}. I [don't think it's fair|did what I was supposed to], but it's official."
        says_test:
          - "I got reported at {workplace} {since} back, and I'm still waiting to hear the outcome."
          - "My name's on a disciplinary file, for the first time in my life."
        more:
          - "My boss, {boss}, asked if I had a minute and shut the door. I knew [then|from that]."
          - "I had to write a statement about a day I could hardly remember."
          - "I'm not allowed to discuss it with anyone there, so I just [carry on|go in] as if it's nothing."
          - "The meeting about the complaint has been put back [twice|again]."
        answers: {onset: "I got the letter {since} ago.", why: "Something went wrong and they needed a name, I think. Mine was on the paperwork."}
      - needs: [unemployed]
        weight: 4
        slots: {upheaval: "losing my job"}
        gist: "lost their job"
        reflect: "this started when you lost your job"
        keywords: [job, lost, work, laid off, redundant, let go]
        says:
          - "I lost my job {since} ago. I was {former_job}, and [they cut a lot of us|they let a whole group of us go]."
          - "I was [let go|laid off] {since} ago, and I haven't found anything since. [That's when this started|It all goes back to that]."
          - "My job went {since} ago, in a round of cuts. I [didn't see it coming|thought I was safe]."
        says_test:
          - "My employer decided {since} back that they didn't need me any more, and I've been out of work since."
          - "One day I was {former_job} and the next I was handing my things in."
        more:
          - "We were told [in the morning|first thing] and I was home by lunch. I didn't know what to do with myself."
          - "I send off applications and mostly I don't even get a no."
          - "I hate being asked what I do. I [still|sometimes] say the old thing."
          - "I was given a leaving card everyone had signed. It's [in a drawer|still in the envelope]."
        answers: {onset: "My last day was {since} ago.", why: "Cutbacks. They said it was nothing personal."}
      - needs: [student]
        weight: 3
        slots: {upheaval: "failing that exam"}
        gist: "failed an important exam"
        reflect: "this started when you failed an important exam"
        keywords: [exam, failed, results, retake, course]
        says:
          - "I failed a [big|major] exam {since} ago. I'd never failed anything before, and [that's when this started|it really threw me]."
          - "I got my results {since} ago and I'd failed the one that [mattered|counted] most. I have to retake it to stay on my course."
          - "I [failed|didn't pass] one of the main exams in my {course} course {since} ago, and my whole plan's up in the air."
        says_test:
          - "I [bombed|flunked] an exam I couldn't afford to, {since} back."
          - "Results day went badly for me, and my place isn't safe any more."
        more:
          - "I [kept refreshing|refreshed] the results page. I thought it was someone else's result."
          - "Everyone was posting that they'd passed. I [turned my phone off|just put a thumbs up]."
          - "I told my family it went okay. I had to [take that back|own up] later."
          - "I'd worked for that exam, that's the thing. It's not like I didn't try."
        answers: {onset: "The results came {since} ago.", why: "I prepared for the wrong topics, and then I ran out of time."}
      - needs: ["!partner", "!widowed", "!older"]
        weight: 3
        slots: {upheaval: "the break-up"}
        gist: "went through a break-up"
        reflect: "this started when your relationship ended"
        keywords: [break-up, relationship, ended, split, left, ex]
        says:
          - "The person I was seeing ended it {since} ago. I [thought|really thought] it was going somewhere."
          - "<unwell> I went through a break-up {since} ago. It wasn't my choice, and [that's when this started|I haven't been right since]."
          - "<!unwell> I went through a break-up {since} ago. It wasn't my choice, and [that's when this started|it's taken some getting used to]."
          - "My relationship ended {since} ago, [out of nowhere|with no warning]. [It all goes back to that|Everything dates from then]."
        says_test:
          - "I got dumped {since} back, by someone I'd been planning a future with."
          - "Someone I loved decided they didn't want to be with me, and I've been on my own since."
        more:
          - "We'd just booked a trip. I still get the emails about it."
          - "My ex ended it [over coffee|on a walk], very calmly. It had obviously been practised."
          - "There's a bag of my ex's things I haven't given back."
          - "I heard from someone else that my ex is seeing somebody."
        answers: {onset: "We split up {since} ago.", why: "They said their feelings had changed. That's all I ever got."}
      - needs: [partner]
        slots: {upheaval: "finding out about the debt"}
        gist: "discovered that their partner had hidden a large debt"
        reflect: "this started when you found out about a debt your partner had hidden"
        keywords: [debt, money, hidden, secret, partner, found out]
        says:
          - "I found out {since} ago that my {partner_word} {partner} had run up a [lot of|big] debt and [hidden it|never told me]."
          - "I opened a letter {since} ago and [found|learned] we owe a lot of money. My {partner_word} {partner} had been keeping it from me."
          - "My {partner_word} {partner} [admitted|owned up] {since} ago to [loans|credit cards] I knew nothing about. [That's when this started|It's shaken everything]."
        says_test:
          - "It came out {since} back that my {partner_word} had been borrowing behind my back."
          - "I thought our finances were fine. They weren't, and my {partner_word} {partner} had known all along."
        more:
          - "I thought the letter was a mistake. I [actually|even] called them to say so."
          - "We sat at the table and added it up, and {partner} kept remembering another one."
          - "It's not being told that hurts, more than the money."
          - "We've got a payment plan now. It goes on for years."
        answers: {onset: "I found out {since} ago.", why: "{partner} says it started small and then it was too late to tell me."}
      - needs: [retired]
        weight: 2
        slots: {upheaval: "losing my volunteering"}
        gist: "lost the volunteer role that had filled their retirement"
        reflect: "this started when the place you volunteered at closed"
        keywords: [volunteer, closed, centre, role, retirement]
        says:
          - "The community centre where I volunteered closed {since} ago. It had been my whole week since I retired."
          - "I'd helped run a lunch club ever since I retired, and {since} ago they shut [it|the centre] down. [That's when this started|It dates from then]."
          - "I lost my volunteering {since} ago, when the centre closed. I [hadn't realised|didn't know] how much [I'd built around it|it meant]."
        says_test:
          - "The place I gave my time to lost its funding {since} back, and nobody's needed me since."
          - "Retiring was fine, because I had the centre to go to. Then they locked the doors."
        more:
          - "We got a letter thanking us for our service. They spelled my name wrong."
          - "I've still got a key to the centre. Nobody asked for it back."
          - "I go the long way now so I don't pass the building."
          - "I wonder what's become of the regulars. For some it was their only outing."
        answers: {onset: "It closed {since} ago.", why: "The funding was cut. We did a petition, for all the good it did."}
      - needs: [grown_children]
        slots: {upheaval: "the family being so far apart"}
        gist: "had a grown child move to the other side of the world"
        reflect: "this started when your child moved so far away"
        keywords: [moved, abroad, away, child, emigrated, far]
        says:
          - "<unwell> {child} moved to [the other side of the world|New Zealand] {since} ago, for good. [That's when this started|I haven't been the same since]."
          - "<!unwell> {child} moved to [the other side of the world|New Zealand] {since} ago, for good. [That's when this started|it's taken some getting used to]."
          - "{child} emigrated {since} ago. I [said all the right things|smiled and waved], but it's [hit me hard|left a big hole]."
          - "I used to see {child} all the time, and then {since} ago came the move to New Zealand."
        says_test:
          - "I put {child} on a plane {since} back, with a one-way ticket."
          - "There's a whole planet between me and {child} now, and it's permanent."
        more:
          - "I was fine at the airport. It was getting home that got to me."
          - "With the time difference, one of us is always just going to bed."
          - "I still pick up things {child} likes at the {shop}, and put them back."
          - "I've still got the boxes that wouldn't fit in the luggage."
        answers: {onset: "The flight was {since} ago.", why: "A job came up, a good one. I could hardly say don't go."}
      - needs: [young_children]
        slots: {upheaval: "the trouble with childcare"}
        gist: "suddenly lost the childcare they relied on"
        reflect: "this started when your childcare fell through"
        keywords: [childcare, child, fell through, juggling, minder]
        says:
          - "The person who looked after {child} for me [quit|gave it up] {since} ago, with no notice. Everything was built on that."
          - "My childcare fell through {since} ago and I [haven't found anything since|still can't replace it]. [That's when this started|It's been chaos since]."
          - "I lost my childcare for {child} {since} ago, and every week's been [a scramble|patched together] since."
        says_test:
          - "The arrangement I had for {child} collapsed {since} back, and it took the rest of my life with it."
          - "I had someone I trusted with {child}, and overnight I didn't."
        more:
          - "I got a text on a Sunday night. That was all the warning I had."
          - "I'm on [four|five] childcare waiting lists. One of them actually laughed."
          - "I've used up every favour I had."
          - "{child} keeps asking when we're going back there."
        answers: {onset: "It fell through {since} ago.", why: "They had family problems of their own. I can't even be angry about it."}
      - needs: ["!with_parents"]
        weight: 2
        slots: {upheaval: "having to move"}
        gist: "was forced to move out of a home they loved"
        reflect: "this started when you had to leave your home"
        keywords: [move, moved, home, landlord, sold, leave]
        says:
          - "The landlord sold my old place {since} ago and I had to [move|get out]. I'd [been so settled|really loved it] there."
          - "I had to move {since} ago, and not by choice. The new {home} [doesn't feel like home|still feels like someone else's]."
          - "I lost my home {since} ago when the owner decided to sell. I ended up right across {town}, and [that's when this started|I haven't settled]."
        says_test:
          - "I was uprooted {since} back. The place I rented was sold from under me."
          - "I got notice to leave somewhere I'd thought I'd be for years, and had to take what I could find."
        more:
          - "There are boxes I haven't opened. Unpacking feels like agreeing to the move."
          - "I went past the old place. They've painted the door."
          - "I knew all the neighbours there. Here I couldn't tell you one name."
          - "I still reach for the light switch on the wrong side."
        answers: {onset: "I moved {since} ago.", why: "Prices had gone up and the owner wanted the money. Nothing I'd done."}
  preoccupied:
    gist: "cannot stop going over the upheaval"
    reflect: "you keep going over what happened and can't put it down"
    asked_by: [worry, preoccupation]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [going over, thinking, happened, mind, dwell, replay]
    says:
      - "I can't stop thinking about {upheaval}. It plays on my mind and I go over it [again and again|endlessly], [whatever I'm doing|and get nowhere]."
      - "My mind keeps going back to {upheaval}. What I could have done, what [happens now|it means from here]."
      - "There's really only one thing I [worry|think] about, and that's {upheaval}. It [crowds out|pushes out] everything else."
      - "What happened {since} ago still plays on my mind. I [can't leave it alone|can't put it down], [even for a bit|however much I want to]."
      - "The thing that started all this still [troubles|bothers] me, and it's on my mind [constantly|from when I get up]. I [replay it|run through it], looking for how it could have gone differently."
      - "I [dwell|keep dwelling] on the way things changed for me. Whatever I start thinking about, I end up [back there|back on that]."
      - "I'm stuck on one [subject|thing], what happened and what it's going to mean. It goes round and round [in my head|all day]."
    says_test:
      - "I still [chew|stew] over what happened, endlessly. It [preys on|won't get out of] my mind."
      - "My mind's like a stuck record about what [happened|I've had to deal with]. [Nothing else gets a turn|It's the only thing playing]."
      - "Everything [leads|brings me] back to {upheaval}. I can't [think round it|get past it]."
    more:
      - "I have whole conversations in my head [in the shower|while I'm walking], where I say what I should have said."
      - "My friend {friend} has heard the whole story so many times. I can [see|feel] myself starting again and I still do it."
      - "I [reread|go back through] old messages from just before, when I didn't know yet."
      - "I'll get a few minutes off, and then some [little|tiny] thing reminds me and I'm away again."
      - "I never come up with anything new. It's the same [three or four|few] thoughts in the same order."
    answers:
      how_long: "[An hour at a stretch|Ages at a time], if nothing interrupts me."
      why: "I [suppose|think] I'm trying to make it make sense. It [doesn't feel finished|still isn't settled in my head]."
  overwhelmed:
    gist: "is far more upset by the upheaval than they expected"
    reflect: "what happened has hit you much harder than you expected"
    asked_by: [mood, anxiety]
    depth: 0
    emotion: sad
    timing: days
    keywords: [overwhelmed, upset, harder, cope, too much, shaken, hit]
    says:
      - "I feel [completely|totally] overwhelmed by what's happened. It's hit me [much|far] harder than I [expected|thought it would]."
      - "I've been [so|really] upset since things changed, [more|much more] than seems reasonable. I thought I'd [take it in my stride|be over it by now]."
      - "I've been feeling [very|really] shaken and upset. I had a knock {since} ago and I'm still [all over the place|reeling]."
      - "I've been upset a lot, and everything's felt like too much since my life got shaken up. Other people [get through|cope with] worse, and I [can't seem to|don't know why I can't]."
      - "I'm [upset and stressed|in a real state] over {upheaval}. I never thought it would [get to me|affect me] this much."
      - "Ever since {upheaval}, I've felt [swamped|overwhelmed]. It's [out of all proportion|bigger than it should be], I know."
      - "I've been feeling [upset|shaken] and overwhelmed. I'm usually the one who copes, but {upheaval} has [knocked me flat|really floored me]."
    says_test:
      - "My mood's been [rocky|shaky]. I've been [knocked off my feet|thrown] by something I'd have expected to shrug off, and I can't [find my balance|get back up]."
      - "I'm in over my head, emotionally. One setback and I've [come apart|gone to pieces], which [shocks|surprises] me."
      - "My mood hasn't bounced back from {upheaval}. I feel [as raw as|no steadier than] the day it happened."
    more:
      - "I've been feeling so upset that when someone asked me a simple question about what happened, I [had to walk away|couldn't get the words out]."
      - "My mood was [fine|steady enough] for the first few days. Then it all [landed|caught up with me], and I've been upset ever since."
      - "I'm upset a lot, and I can't [talk myself round|calm myself down]. If the same thing had happened to my friend {friend}, I'd know just what to say."
      - "My mood's [nearly|almost] normal when something takes my mind off what happened. Then I remember, and I'm upset all over again."
      - "My mood's very [fragile|shaky]. It only takes [a message about what happened|someone mentioning what happened], and I'm [upset all over again|so upset I have to sit down]."
    answers:
      why: "I think it [took away|knocked out] something I'd been leaning on more than I knew."
  passing_stress:
    gist: "has ordinary ups and downs and is still coping"
    reflect: "you've had some ordinary stress, but you're coping"
    asked_by: [mood, anxiety]
    depth: 0
    emotion: neutral
    timing: days
    keywords: [stress, stressed, busy, ups and downs, coping, passes, normal]
    says:
      - "I get [a bit|a little] stressed when there's a lot on, but it [passes|blows over]. I'm [coping|managing] [fine|okay]."
      - "I have my ups and downs, [like anyone|same as everybody]. A bad day's [usually|normally] just a bad day."
      - "I've been [a bit|slightly] [frazzled|stretched] lately. Nothing I [can't handle|haven't dealt with before]."
      - "I get [fed up|wound up] now and then, and then [something nice happens|I have a quiet evening] and I'm [fine|all right] again."
      - "Life's been [busy|a bit hectic], so I've felt some stress. [Mostly|On the whole], though, I'm [okay|doing all right]."
      - "<working> Things get [busy|hectic] at {workplace} and I feel it [a bit|a little], but a day off [sorts me out|puts me right]."
      - "<student> I get [a bit|kind of] stressed around deadlines, [like everyone|same as everyone else]. It goes once they're done."
    says_test:
      - "There's the usual wear and tear. I [grumble|have a moan], and then I [get on with it|bounce back]."
      - "Some weeks are [more of a juggle|harder work] than others, but I [keep my head above water|always come out the other side]."
      - "I feel the pressure [occasionally|once in a while], in a [run-of-the-mill|normal] sort of way. It doesn't stick."
    more:
      - "Last week [everything|three things] landed on the same day and I [was a bit rattled|got flustered]. By the next morning it was fine."
      - "The stress is [just|mostly] life admin. Forms, [errands|appointments], something breaking in the {home}."
      - "<!anhedonia> A bit of time for {hobby} and I've [usually|mostly] forgotten what I was bothered about."
      - "<!withdrawn> I [have a good grumble to|let off steam with] my friend {friend}, and we end up laughing about it."
      - "I can always tell you what I'm stressed about, and when that's dealt with, it goes."
      - "<!unwell> The stress hasn't stopped me doing anything. I'd call it [a busy patch|normal life], really."
    answers:
      how_often: "[Once or twice a week|The odd day], maybe. Some weeks not at all."
      how_long: "[An hour or two|An evening], at most. It's gone by the next day."
      why: "Just [having a lot on|too many things at once]. Nothing [mysterious|deeper than that]."
denials:
  trigger:
    - "I can't [point to|think of] any one thing that [happened|set anything off]. Life was [going along as usual|much as it always is]."
    - "There hasn't been [a big event|any great upheaval], [that I can think of|as far as I can see]."
    - "I've [tried to think|asked myself] if something [happened|changed], and nothing [stands out|jumps out]."
    - "Nothing [in particular|special] was going on when this started. Just the [usual|ordinary] [stuff|bits and pieces]."
    - "I [don't have|haven't got] [a neat|an obvious] [cause|starting point] to give you. There wasn't some big change in my life."
    - "<!abused_at_home> My circumstances have been [pretty|fairly] [steady|settled]. There's no one event I'd [blame|put anything down to]."
