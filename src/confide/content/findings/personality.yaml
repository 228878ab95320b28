# Lifelong patterns, so each gives its own onset.
findings:
  mood_swings:
    gist: "has intense moods that change within hours"
    reflect: "your mood can swing hard within a single day"
    asked_by: [mood_swings, mood]
    depth: 0
    emotion: hurt
    timing: days
    keywords: [swing, swings, mood, changes, up, down, flip]
    says:
      - "My mood's all over the place. I can be [coping|holding it together] [at breakfast|in the morning] and [in pieces|on the floor] by lunch. [I've always been like that.|]"
      - "My moods go up and down [so fast|really quickly]. One [little thing|wrong word] and everything flips."
      - "I never know what mood I'll be in an hour from now. It [swings|changes] that fast, and it's [always full strength|never mild]."
      - "<!low_mood> I can go from [laughing|happy] to [despair|rock bottom] and back in one afternoon. [It's exhausting.|It's been that way for years.]"
      - "<!low_mood> I feel everything [too much|really strongly], and it keeps [switching|changing]. [No mood lasts a whole day.|It's hours, not days.]"
    says_test:
      - "I get [all four seasons|about a week's worth of feelings] in a day. People [can't keep up|never know which me they'll get]."
      - "My emotions [turn|flip] [in a second|with no warning], [top to bottom|one extreme to the other], and they always have."
    more:
      - "My mood turns on nothing. My friend {friend} [sent a one-word reply|sounded a bit off] and I was devastated. Then a nice message came and I was [fine|great]."
      - "My mood can flip in a second. I was [singing|dancing around] in the kitchen, dropped a [spoon|cup], and that was it, everything was terrible."
      - "When I'm in one mood I can't remember ever feeling [any other way|different]."
      - "People never know what mood I'll be in. {relative} [says|once said] it's like checking the weather before calling me."
    answers:
      onset: "Since I was a teenager, [at least|really]."
      how_long: "Each swing lasts [a few hours|an hour or two], usually. Hardly ever more than a day."
      why: "It's usually something someone's said, or not said. Things [hit me harder than|get to me more than they do] other people."
  empty:
    gist: "has a long-standing feeling of emptiness"
    reflect: "there's an emptiness in you that has been there a long time"
    asked_by: [emptiness]
    depth: 1
    emotion: sad
    timing: days
    keywords: [empty, emptiness, hollow, hole, missing, inside]
    says:
      - "I feel [empty|hollow] inside. I [always have|have for as long as I can remember], underneath everything."
      - "There's [a hole|this gap] in me that nothing fills. It's been there [for years|since I was young]."
      - "When nothing's going on, I'm just empty. Like there's [nobody in here|nothing in the middle]."
      - "I've always had this [hollow|empty] feeling, [right in my chest|in my stomach]. [It's not the same as sad.|I keep trying to fill it.]"
      - "Something's [missing|always been missing] inside me that other people [seem to have|have got]."
    says_test:
      - "If you [knocked on me|opened me up] I think there'd be [an echo|nothing there]. That's how it's always felt."
      - "I'm like a [bucket|cup] with no bottom. Whatever goes in, I'm [vacant|back to nothing] again [straight after|by the evening]."
    more:
      - "<!withdrawn !anhedonia> I can have a [lovely|really good] day with my friend {friend}, and the emptiness is back before I've got my [coat|shoes] off."
      - "I keep the {tv} on and my phone in my hand, [both at once|all the time], so I don't notice the emptiness."
      - "Sunday afternoons are the emptiest. I [wander|go] from room to room."
      - "Every new thing, I think, this'll be what fills the gap. It works for [a week|about a week]."
    cue:
      - "I'm not good when it's quiet and there's just me."
      - "There's [a feeling|something] underneath it all that I've [never been able to|never managed to] explain."
    answers:
      onset: "As long as I can remember. [Since my teens, definitely.|It's not new.]"
      why: "I [don't know|wish I knew]. I think I [just came like this|missed something everyone else got]."
  fears_abandonment:
    gist: "is terrified of being left"
    reflect: "you're terrified that people will leave you"
    asked_by: [abandonment]
    depth: 1
    emotion: anxious
    timing: days
    keywords: [leave, leaving, left, abandon, lose, alone]
    says:
      - "I'm [terrified|always scared] of people leaving me. I'll do [anything|almost anything] to stop it."
      - "As soon as I care about someone, I'm waiting for them to [leave|go]. [I've always been that way.|]"
      - "If someone [doesn't text back|goes quiet on me], I'm sure they're [done with me|leaving me], and I [get frantic|lose it]."
      - "I [cling|hang on] to people. I'm so [afraid|frightened] of being left that I end up [driving them off|begging]."
      - "<partner> I'm [always|constantly] convinced my {partner_word} {partner} is about to leave me. I [ask|check] over and over."
    says_test:
      - "Being [dropped|walked out on] is my worst fear, and I see it coming in [every little thing|every goodbye]."
      - "I need [constant|endless] proof that people are staying. One cancelled plan and I [think|feel] I've been [dumped|ditched] for good."
    more:
      - "I'm so quick to think I've been dropped. My friend {friend} didn't answer for [two hours|an afternoon] and I sent [about twenty|a whole string of] messages. {friend} was at the dentist."
      - "I've stood in front of a door so someone couldn't go. [I'm not proud of it.|They were only going home.]"
      - "Sometimes I end relationships first, just so it's not done to me."
      - "I'm already wondering [if you'll pass me on to someone else|when you'll get sick of me]. [Sorry.|]"
    cue:
      - "People don't tend to [stick around|stay], with me."
      - "Will it be you I see next time? [It's just, it matters.|I only ask.]"
    answers:
      onset: "Always. I was like it as a kid."
      why: "Because people do leave. Once they [really know me|see what I'm like]."
  stormy_relationships:
    gist: "has a pattern of intense, unstable relationships"
    reflect: "your close relationships swing between wonderful and awful"
    asked_by: [stormy_relationships]
    depth: 1
    emotion: hurt
    timing: fixed
    keywords: [relationships, intense, love, hate, stormy, fall]
    says:
      - "My relationships are [always|all] [intense|really intense]. Someone's perfect, and then [I can't stand them|they're the worst person alive]."
      - "I get close to people [really fast|too fast], and then it [blows up|all goes up in flames]. [Every time.|Friends too.]"
      - "I either [adore|love] people or hate them, and it can be the same person in the same [week|day]."
      - "My relationships have always been [breaking up and making up|falling out and making up], with anyone I'm close to."
      - "I've never had a calm relationship. It's [amazing|wonderful] or it's [war|a disaster], [nothing in between|back and forth]."
    says_test:
      - "I put people on a pedestal, and then they [slip|let me down] and I'm [finished with them|done]. Then I want them back."
      - "Anyone who gets near me is in for [a rollercoaster|a rough ride]. There's a [long line|trail] of best friends I don't speak to."
    more:
      - "I've blocked and unblocked my friend {friend} [more times than I can count|I don't know how many times]."
      - "I once told someone I'd known [a week|ten days] that they were my soulmate. A month later we weren't speaking."
      - "When I'm hurt by someone I [honestly|really] can't remember one good thing about them."
      - "{relative} has stopped learning the names of my new people. [That stung.|Fair enough, I suppose.]"
    cue:
      - "Me and other people, it's never [simple|been straightforward]."
      - "I've [been through|got through] a lot of best friends."
    answers:
      last_time: "The last big falling-out was [a few weeks ago|last month]."
      how_long: "The good part lasts [a few weeks|a couple of months], usually. Then it blows up."
      onset: "Since [school|my teens]. It's always gone the same way."
      how_often: "With [pretty much|nearly] everyone I've been close to."
      why: "I give people everything, and then they [let me down|turn out not to care as much]."
  unstable_identity:
    gist: "has no steady sense of self"
    reflect: "you don't have a steady sense of who you are"
    asked_by: [identity]
    depth: 1
    emotion: sad
    timing: days
    keywords: [who, self, identity, different, person, change]
    says:
      - "I don't [really|actually] know who I am. I [never have|don't think I ever have]."
      - "I turn into whoever I'm with. I take on their [opinions|taste], their way of talking. On my own I [don't know what's left|haven't a clue]."
      - "I keep [reinventing myself|starting over as someone new]. New look, new plans, and none of it [is me|sticks]."
      - "What I want and what I believe [change|keep changing] completely. There's no [real|fixed] me underneath."
      - "Other people seem to [know what they're like|be one person]. I feel like I'm [making it up|playing a part], a different one each time."
    says_test:
      - "I'm a chameleon, [and not in a good way|always have been]. I [borrow|copy] a personality from whoever's nearest."
      - "Ask me to describe myself and you'd get a different [answer|person] [every week|each time], and I'd mean all of them."
    more:
      - "I don't know what's really me. Someone asked what music I like and I [waited|had to wait] to hear what they liked first."
      - "I keep changing who I am. My [clothes|old photos] look like they belong to [five|six] different people."
      - "I caught myself doing my friend {friend}'s laugh. I don't know what mine [is|sounds like]."
      - "I hate having people from different parts of my life in one room. I don't know which one to be."
    cue:
      - "It depends which me you [ask|get], really."
      - "I never know what to say when people [say, tell me about yourself|ask what I'm like]."
    answers:
      onset: "Since my teens. I thought I'd grow out of it."
      why: "I think I got so [good at|used to] being what people wanted that I never [found out|worked out the rest]."
  impulsive:
    gist: "acts on impulse and regrets it"
    reflect: "you do things on impulse and regret them afterwards"
    asked_by: [impulsivity]
    depth: 1
    emotion: ashamed
    timing: episodes
    keywords: [impulse, impulsive, thinking, regret, reckless, moment]
    says:
      - "I do things on impulse and regret them [after|later]. [Spending, quitting things, going off with people.|I always have.]"
      - "I'm [really|very] impulsive. If I get the urge, I've done it before I've [thought|had time to think]."
      - "When I'm [upset|wound up] I do [reckless|stupid] things. [Blow money, walk out of things.|I don't care in the moment.]"
      - "I [act|jump] first and think [afterwards|about it the next day]. It's [got me into|caused me] a lot of trouble over the years."
      - "I've always [made|been one for] snap decisions, big ones, and [most of them|nearly all of them] come back to bite me."
    says_test:
      - "There's no gap between me wanting [something|to do something] and doing it. The [regret|oh no] comes [later|next morning]."
      - "I haven't got the [bit of me|voice] that says wait a minute. I just [do things|go ahead], and then I clean up the mess."
    more:
      - "I buy things on impulse. [Packages|Boxes] turn up and I [barely|hardly] remember wanting what's in them."
      - "I do things without thinking. I got a tattoo on the way to buy [milk|bread]. I don't even like it."
      - "I once [got on a train|went off] to see someone I'd only talked to online, with no way of getting home."
      - "I'll fire off a message, and [a second later|straight away] I'd give anything to get it back."
    cue:
      - "I don't always make the best decisions [in the moment|on the spot]."
      - "I've done a few things that seemed a good idea for about [five minutes|a minute]."
    answers:
      how_long: "It's done in [seconds|a minute]. Cleaning up after it takes [days|much longer]."
      onset: "I've been like it since [my teens|school]."
      why: "In the moment I just need to feel [different|something else], right away."
  rages:
    gist: "has outbursts of intense anger"
    reflect: "your anger can explode in a way you can't control"
    asked_by: [outbursts, irritability]
    depth: 1
    emotion: ashamed
    timing: episodes
    keywords: [temper, anger, angry, rage, explode, shout]
    says:
      - "I've got a [terrible|horrible] temper. I [go from nothing to screaming|explode] in seconds, [over tiny things|and I can't stop it]."
      - "I [lose it|fly into rages]. I [shout|scream], I [throw things|slam doors], and afterwards I feel awful."
      - "When I get angry it [takes over|just takes me over]. I say the [cruellest|worst] things I can think of."
      - "My anger's [way|completely] out of proportion, and it always has been. [I can't rein it in.|It scares me, afterwards.]"
      - "I [blow up at|go off at] people, usually the ones I [love|care about]. It's [more than snapping|not just being snappy], it's rage."
    says_test:
      - "I see red, and [next thing|before I know it] I'm [screaming|yelling] and something's broken."
      - "I've got [no fuse at all|a hair trigger]. The fury [comes up|boils up] so fast I'm [roaring|ranting] before I know why."
    more:
      - "I threw my phone at the wall because my friend {friend} [changed our plans|was late]. That's the [second|third] screen."
      - "I [screamed at|tore into] {relative} in the middle of the {shop}. People stopped to look."
      - "When I lose my temper I go hot, and my ears sort of ring. I can hear myself and I can't [stop|shut up]."
      - "I've never hit anyone. It's [things|doors and plates] that get it. Then I'm [begging to be forgiven|saying sorry for days]."
    cue:
      - "You haven't seen me when I'm upset. [I'm not always this polite.|]"
      - "I've had to [apologise|say sorry] to a lot of people, [over the years|one way and another]."
    answers:
      onset: "I've had the temper since I was [a teenager|young]."
      how_long: "[Ten, twenty minutes|Half an hour at most]. Then it drains out of me."
      why: "It's usually when I feel [ignored|brushed off]. It hurts, and it comes out as that."
denials:
  mood_swings:
    - "My mood doesn't [swing around|flip] from one hour to the next."
    - "<!overwhelmed> My moods aren't [up and down|all over the place]. However I feel, it's [fairly|pretty] steady."
    - "I don't get [big|sudden] mood swings[, not really|]."
    - "<!overwhelmed> I wouldn't call myself [changeable|up and down]. My mood [shifts slowly, if it does|doesn't turn that fast]."
  abandonment:
    - "I don't [live in fear of|panic about] people leaving me."
    - "Being [left|abandoned] isn't a [big|particular] fear of mine."
    - "I'm not [clingy|the clingy type]. If someone's slow to reply I don't think they've gone for good."
    - "Nobody likes losing people, but I don't [get frantic about it|spend my time expecting it]."
  stormy_relationships:
    - "<!rages !stressor !abused_at_home> I'm not one for [big dramas|falling out and making up] with people."
    - "I don't swing between adoring someone and hating them. [That's not me.|I'm steadier than that.]"
    - "<!rages !stressor !abused_at_home> There's no pattern of [things blowing up|stormy relationships] with me. My friendships [tend to last|have been pretty steady]."
    - "<!rages !stressor !abused_at_home> My relationships have [mostly|generally] been [fairly calm|on an even keel]."
    - "<rages> My temper causes arguments, but how I feel about people doesn't swing from love to hate."
  outbursts:
    - "I don't [lose control of my temper|fly into rages]."
    - "I can get annoyed, but I don't [explode|scream or throw things]."
    - "I don't have big outbursts, or blow up at people."
    - "<!violent_thoughts> My temper [doesn't|never really] [get away from me|take over]."
