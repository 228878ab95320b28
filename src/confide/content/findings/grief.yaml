findings:
  bereavement:
    gist: "lost someone very close"
    reflect: "someone very close to you has died"
    asked_by: [loss, trigger]
    depth: 1
    emotion: sad
    timing: fixed
    keywords: [died, death, lost, loss, passed, gone]
    says:
      - "{lost} died {since} ago. [We were very close.|It's still hard to say.]"
      - "I lost {lost} {since} ago. It was {lost_cause}."
      - "It's been {since} since {lost} [died|passed away]. [Everything goes back to that.|That's when things changed.]"
      - "{lost} died of {lost_cause}. [It was|That was] {since} ago[ now|]."
      - "[Sorry, give me a second.|I never know how to say this.] {lost} [died|passed away], {since} ago."
    says_test:
      - "We had {lost}'s funeral {since} ago. I've never [lost|had to say goodbye to] anyone who mattered [that much|so much]."
      - "{lost_cause} took {lost}, {since} back. [Nobody knew me better.|That was my person.]"
    more:
      - "{lost_name} [could always|used to] make me laugh at the worst possible moments."
      - "The last thing we talked about was [what to have for dinner|something on the {tv}]. [Nothing important.|Of all things.]"
      - "I [hardly|barely] remember the funeral. I remember [the sandwiches|my shoes hurting], and people shaking my hand."
      - "Everyone was [very kind|so good] for the first few weeks. Then they [went back to normal|stopped saying the name]."
      - "{lost_memory}. [It's silly, what you remember.|That's the kind of thing I think of.]"
    cue:
      - "There's someone who [isn't here|isn't around] any more. [Sorry.|]"
      - "We had [some very bad news|a terrible time], {since} ago. I [still find it hard to say|don't always manage to say it]."
      - "Nothing's been right since the funeral."
      - "I lost someone. [I find it hard to say more.|Sorry, give me a second.]"
      - "There's someone I keep going to call, and then I remember[ I can't|]."
      - "It's been a [hard|bad] time since we lost... [well. Sorry.|sorry. It's hard to say the name.]"
    answers:
      onset: "{lost_name} died {since} ago."
      last_time: "It was {since} ago."
      why: "It was {lost_cause}. [There was nothing they could do.|They did what they could.]"
    variants:
      - {needs: ["!widowed", "!with_parents", "!older"], weight: 2, gist: "lost their father", slots: {lost: "my dad", lost_name: "Dad", lost_cause: "a heart attack", lost_memory: "He used to call just to tell me what the weather was doing"}}
      - {needs: ["!widowed", "!with_parents", uk], weight: 2, gist: "lost their mother", slots: {lost: "my mum", lost_name: "Mum", lost_cause: "cancer", lost_memory: "She never let me leave without food wrapped in foil"}}
      - {needs: ["!widowed", "!with_parents", us], weight: 2, gist: "lost their mother", slots: {lost: "my mom", lost_name: "Mom", lost_cause: "a stroke", lost_memory: "She used to sing along to the radio with all the wrong words"}}
      - {needs: ["!widowed"], gist: "lost their best friend", slots: {lost: "my best friend", lost_name: "Frankie", lost_cause: "cancer", lost_memory: "Frankie was late for everything, and always turned up with cake"}}
      - {needs: ["!widowed"], gist: "lost their oldest friend", slots: {lost: "my oldest friend", lost_name: "Billie", lost_cause: "a bleed on the brain", lost_memory: "We had the same stupid joke going since we were eleven"}}
      - {needs: [widowed, woman], gist: "lost her husband", slots: {lost: "my husband", lost_name: "Russell", lost_cause: "a heart attack", lost_memory: "He brought me a drink in bed every morning, and always spilled a bit"}}
      - {needs: [widowed, woman], gist: "lost her husband", slots: {lost: "my husband", lost_name: "Vince", lost_cause: "cancer", lost_memory: "He read bits of the news out loud whether I was listening or not"}}
      - {needs: [widowed, "!woman"], gist: "lost his wife", slots: {lost: "my wife", lost_name: "Lorna", lost_cause: "cancer", lost_memory: "She left her glasses in every room and blamed me"}}
      - {needs: [widowed, "!woman"], gist: "lost his wife", slots: {lost: "my wife", lost_name: "Celia", lost_cause: "a stroke", lost_memory: "She always put her cold feet on me in bed"}}
  yearning:
    gist: "longs constantly for the person who died"
    reflect: "you miss them so much that it hardly lets up"
    asked_by: [yearning]
    depth: 1
    emotion: sad
    timing: days
    keywords: [miss, missing, longing, ache, back, want]
    says:
      - "I miss {lost} [so much it hurts|all the time]. [It's an actual ache, in my chest.|It hasn't eased at all.]"
      - "I just want {lost} back. [That's all I want.|I think about it from the minute I wake up.]"
      - "There's [hardly|barely] an hour I'm not [longing for|thinking about] {lost}."
      - "I'd give anything for [five more minutes|one more conversation] with {lost}. The missing [never lets up|doesn't stop]."
      - "People said I'd miss {lost} less [with time|as time went on]. [It's as strong as the first week.|If anything it's more.]"
      - "The missing never [lets up|stops]. I'd give anything for [five more minutes together|one more conversation]."
      - "Since the funeral I ache to [hear that one voice|see that one face] again. I miss it [all the time|from the minute I wake up]."
    says_test:
      - "Missing {lost} is like being homesick, and [there's no going home|it's all day long]."
      - "Everything in me keeps [reaching|looking] for {lost}. I [crave|need] that voice [so badly|like air]."
      - "The longing is [with me all day|there every hour]. I miss that [voice|face] so much it's like being homesick."
    more:
      - "I've got [a voicemail|an old message] from {lost_name}, about nothing. I [play it over and over|know it by heart]."
      - "I saw someone in the {shop} with the same [coat|walk], and I followed them down two aisles."
      - "Something funny happens and I think, I must tell {lost_name}. [Every time.|And then it hits me.]"
      - "I've kept [a scarf|a jacket] that still smells of {lost_name}. I'm scared of the smell wearing off."
      - "I still listen for [that voice|those footsteps], [in the evenings especially|without meaning to]."
    cue:
      - "There's [someone|one person] I keep wanting to talk to."
      - "[Sundays|The evenings] are the hardest. That was [our|always our] time."
    answers:
      why: "Nobody else ever knew me that well."
      how_long: "It comes in waves, but it never [completely|really] goes."
  cannot_accept:
    gist: "cannot accept the death"
    reflect: "part of you still can't believe they're gone"
    asked_by: [grief_acceptance]
    depth: 2
    emotion: sad
    timing: days
    keywords: [accept, believe, real, gone, expect, sunk]
    says:
      - "I know {lost} is dead, but I don't [believe it|really believe it]. I keep [expecting a call|waiting for the door to go]."
      - "I can't accept that {lost} is gone. [I just can't.|I don't want to.]"
      - "Losing {lost} [still hasn't|hasn't] sunk in. Part of me thinks [it's a mistake|it's just a long trip]."
      - "I still talk about {lost} [in the present tense|as if nothing's happened]. I can't [make myself|bring myself to] believe it's for good."
      - "Everyone else has accepted that {lost} has died. I [haven't|can't], [not deep down|not even a bit]."
      - "I can't accept the death. It [hasn't|still hasn't] sunk in, and I keep [expecting a call|listening for the door]."
      - "I went to the funeral and I still don't [believe|really believe] it. I can't accept that it's for good."
    says_test:
      - "I'm [sort of|still] keeping everything ready for when {lost} comes back. [I know how that sounds.|I do know, really.]"
      - "My head [won't take in|won't accept] that I'll never see {lost} again. It [just won't go in|slides off every time]."
      - "The death [isn't real to me|has never become real to me]. Some part of me won't accept it, and is still [waiting|expecting to be told it was a mistake]."
    more:
      - "I can't take {lost_name}'s number out of my phone. I [still send messages to it|texted it last week]."
      - "{relative} offered to help sort through {lost_name}'s things, and I said [not yet|nobody's touching them]."
      - "I [bought|picked out] a birthday card for {lost_name}. I was [paying for it|outside] before I thought."
      - "I haven't been to the grave. If I see the name written there, [then it's true|that's it]."
    cue:
      - "People keep [telling me|saying] it's time to move on. [They don't understand.|Move on to what?]"
      - "There are things I [should have|was meant to have] sorted out by now, and I can't touch them."
    answers:
      why: "If I accept it, it's like I'm [agreeing to it|letting go]."
  life_stopped:
    gist: "feels that part of them died too"
    reflect: "it's as if your own life stopped when they died"
    asked_by: [hopelessness, identity, grief_meaning]
    depth: 1
    emotion: sad
    timing: days
    keywords: [part, stopped, without, died, future, half]
    says:
      - "[Part|Half] of me died with {lost}. I don't know who I am [now|any more], or what comes next."
      - "My life [sort of|just] stopped when {lost} died. It's [felt empty|had no meaning] since, and I can't see that changing."
      - "I can't picture a future without {lost}. Life feels [meaningless|empty], like part of me went too."
      - "Without {lost} I'm not [a whole person|really myself]. Life's lost its meaning, and I can't see [where I go|what I do] from here."
      - "Part of who I was went when {lost} died. Nothing has much [point|meaning] now, I'm just [marking time|filling in the days]."
      - "It's like part of me has died. Life's [had no meaning|felt empty] since the funeral, and I can't see a future."
      - "My life stopped at the funeral, and part of me [went too|never came home]. I don't know who I am now, or what [it's all for|comes next]."
    says_test:
      - "The clocks stopped for me the day I lost {lost}. There's a [big piece|big part] of me missing, and the rest of my life looks [empty|meaningless]."
      - "A [good bit|big part] of me died and was buried along with {lost}, and what's left doesn't know [what it's for|where it's headed]."
      - "A [good bit|big part] of me got buried at that funeral, and what's left doesn't know [what it's for|where it's headed]."
    more:
      - "The calendar in the kitchen is still on the month of the funeral."
      - "Someone asked me to tell them about myself and I [went blank|had nothing]. All my stories have {lost_name} in them."
      - "We'd been [planning|talking about] a trip. I can't go, and I can't think of anywhere else."
      - "My friend {friend} asked what I'm doing [next year|for my birthday], and it seemed such a [strange|weird] question."
    cue:
      - "I'm not the person I was [before|before it happened]."
      - "There's a before and an after, and I [haven't really started|can't seem to start] the after."
    answers:
      why: "So much of who I was had to do with the two of us."
denials:
  loss:
    - "I'm not grieving for anyone[ close| at the moment]."
    - "There's been no death behind any of this, [thankfully|thank goodness]."
    - "I didn't lose anyone close when this started, [or since|and I haven't since]."
    - "<!widowed> I've been to [a funeral or two|the odd funeral] over the years, but there's no death that's part of this."
    - "<widowed> I was widowed, but that's [some years|a good while] ago now. There's been nobody since."
  yearning:
    - "I wouldn't say I spend all day [pining|longing] for someone."
    - "<!bereavement> Missing someone isn't what [fills|takes up] my days."
    - "<!bereavement> There's nobody I'm [grieving for|aching for] [at the moment|right now]."
    - "<bereavement> I miss {lost}, of course, but it [comes and goes|isn't every minute]. I can [think of the good times|smile at things] too."
    - "<bereavement> I do miss {lost}. It's not [all the time|all day long], though, more when something reminds me."
  grief_acceptance:
    - "<!bereavement> There's no death I [haven't been able|am struggling] to accept."
    - "When I lose someone, I do take in that it's real. Accepting it [isn't where I get stuck|isn't the hardest part for me]."
    - "<!bereavement> I'm not trying to come to terms with a death. [That's not what this is.|]"
    - "<bereavement> I know {lost} is gone. I [hate it|wish it wasn't so], but I've accepted that it's real."
    - "<bereavement> I do accept that {lost} has died. I'm not expecting a call or anything. [It just hurts|That doesn't stop it hurting]."
    - "<yearning> I've accepted it, in that I know it's real. It's the missing I can't [get past|do anything about]."
  identity:
    - "I know who I am. That's [not something I question|never been the problem]."
    - "My sense of who I am is [pretty|fairly] [steady|settled]."
    - "I'm [the same person|basically the same] whoever I'm with, and I know what matters to me."
    - "I don't [wonder|get confused about] who I really am[, not in that way|]."
