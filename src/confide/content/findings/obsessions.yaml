# The theme is drawn with intrusive_thoughts; its slots keep the rituals on the same theme.
findings:
  intrusive_thoughts:
    gist: "has distressing, unwanted thoughts that keep returning"
    reflect: "horrible thoughts you don't want keep forcing their way in"
    asked_by: [obsessions]
    depth: 2
    emotion: ashamed
    timing: days
    keywords: [thoughts, unwanted, intrusive, head, stuck, back]
    says:
      - "I [keep getting|get] this thought that {obsession}. I [don't want it|hate it], and it [won't go away|just keeps coming back]."
      - "I can't get it out of my head that {obsession}."
      - "The same [horrible|awful] thought [barges in|pops up] over and over, that {obsession}. [I know it doesn't make sense.|I know it's not logical.]"
      - "I get thoughts I don't want, and they [stick|get stuck]. The [main|worst] one is that {obsession}."
      - "I'll be doing something [normal|ordinary] and [bang|out of nowhere], I think {obsession}. The harder I push it away the [more it comes|louder it gets]."
    says_test:
      - "My brain [keeps|won't stop] throwing up the idea that {obsession}. It's [like a stuck record|on a loop], and I can't stand it."
      - "What if {obsession}? That's what [goes round|gets into] my head, [uninvited|whether I like it or not], again and again."
    more:
      - "I know it's my own mind making the thoughts. That [almost|sort of] makes it worse."
      - "I can be ninety-nine percent sure the thought's [nonsense|not true]. It's the [other one percent|last little bit] I can't leave alone."
      - "The thought came while my friend {friend} was [telling me a story|talking to me], and I didn't hear [a word|any of it]."
      - "I've tried [arguing with the thought|turning the {tv} up to drown the thought out]. It works for about a minute."
    cue:
      - "Some of the things that [come into|go through] my head, I [wouldn't want anyone to know|couldn't tell anyone]."
      - "There's a thought I get [stuck on|caught on]. [You'd think I was crazy.|It's too embarrassing.]"
      - "I get [horrible|awful] thoughts that I don't ask for."
      - "The same [nasty|unwanted] thought keeps [barging in|turning up]. I'd rather not say what."
      - "My mind gets stuck on things I know [make no sense|are silly]."
      - "There's a what-if that [pops into|gets into] my head over and over, and I can't shake it."
    answers:
      why: "I [don't know|wish I knew]. I keep thinking it must mean something, or why would it keep coming?"
      how_much: "[Dozens of times|Twenty, thirty times] on a bad day."
      how_long: "The thought's only a second. The feeling can [hang around|last] for [an hour|ages]."
    variants:
      - weight: 3
        gist: "has unwanted, recurring thoughts of contamination"
        keywords: [thoughts, germs, dirty, contaminated, unwanted, intrusive]
        slots: {obsession: "I've got germs on me and I'll make someone seriously ill", ritual: "wash my hands", ritual_doing: "washing", ritual_detail: "It has to be each finger in order, right up to the wrists", ritual_cost: "My knuckles are cracked and sore from it"}
        more:
          - "Door handles are the worst, and [money|card machines]. I can [practically|almost] feel it on my skin afterwards."
          - "Someone [coughed|sneezed] near me in the {shop} and I [left my basket|put everything down] and walked out."
          - "The dirt spreads, in my head. My hand touched my [sleeve|coat], that touched the chair, so now it's the chair."
          - "I picture {relative} in a hospital bed because of something I [carried in|passed on]. I know it's [over the top|not likely]."
      - weight: 3
        gist: "has unwanted, recurring doubts about having caused a fire or break-in"
        keywords: [thoughts, doubt, fire, unlocked, unwanted, intrusive]
        slots: {obsession: "I've left something on or unlocked and there'll be a disaster", ritual: "check the locks and switches", ritual_doing: "checking", ritual_detail: "It goes kitchen, sockets, windows, front door, always in that order", ritual_cost: "I've worked the door handle loose from trying it"}
        more:
          - "I get a picture of the {home} [on fire|full of smoke], and everyone knowing it was [me|my fault]."
          - "I can be looking right at the switch, and it's off, and I [still don't believe it|still think, but is it]."
          - "I heard a siren when I was at the {shop} and I was [sure|certain] it was going to my place."
          - "The doubt's worst when I'm the last one out, or last thing at night. Then it's all [down to me|on me]."
      - weight: 2
        gist: "has unwanted, horrifying thoughts of harming a loved one, with no wish to act on them"
        keywords: [thoughts, hurt, harm, horrible, unwanted, intrusive]
        slots: {obsession: "I might hurt someone I love, when it's the last thing I'd ever want", ritual: "repeat a phrase in my head", ritual_doing: "repeating things to myself", ritual_detail: "It has to be the exact same words, with no bad thought in between", ritual_cost: "People have caught me with my lips moving"}
        more:
          - "I was on the stairs behind {relative} and thought, what if I pushed. I felt [sick|ill]. I'd never, ever want to."
          - "I've never hurt anybody. But I think, what [kind|sort] of person has that in their head?"
          - "The thoughts pick [whoever|the people] I love most. That's what's so [horrible|cruel] about it."
          - "I keep my hands in my pockets [near people|on a platform], just in case. There's no urge, it's [pure dread|only fear]."
      - weight: 2
        gist: "has unwanted, recurring thoughts that harm will come unless things are just right"
        keywords: [thoughts, right, bad, happen, unwanted, intrusive]
        slots: {obsession: "something bad will happen to my family if things aren't exactly right", ritual: "count and straighten things", ritual_doing: "counting and straightening", ritual_detail: "Everything has to be in fours, with the edges lined up", ritual_cost: "It can take me ten minutes to put a cup down"}
        more:
          - "I saw a [picture|book] sitting crooked and thought, that's {relative} in a crash. [How does that even follow?|I know it doesn't follow.]"
          - "Some numbers feel [bad|wrong]. If the volume's on one of them, I [feel like|think] I've doomed somebody."
          - "I don't even believe in [luck|that kind of thing]. But what if this is the one time it's real?"
          - "{relative} didn't pick up the phone once, and I was [sure|convinced] it was because of how I'd left my shoes."
  rituals:
    gist: "feels driven to repeat rituals"
    reflect: "you feel you have to do certain things over and over"
    asked_by: [compulsions]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [repeat, ritual, again, check, wash, count, routine]
    says:
      - "I have to {ritual}, [over and over|again and again], until it feels right."
      - "I {ritual} [far|way] more than anyone needs to. I know it's [silly|ridiculous] and I [can't stop myself|still have to]."
      - "I get stuck {ritual_doing}. Once is never enough."
      - "I have rituals, mainly {ritual_doing}. I [finish|get to the end], and then I'm not sure, so I [start again|do it all again]."
      - "I've got [rituals|little rituals] I have to repeat. I do something a set way, check I've done it right, and then do it [over and over|all again] until it feels finished."
      - "I check and [redo|repeat] things that I know are already done, in the same order every time. I [can't seem to stop myself|feel like I have to]."
    says_test:
      - "I've got these rules about {ritual_doing}, and I [have to|must] go through it all [however many times it takes|till my head lets me go]."
      - "I can't [walk away|get on with anything] until I {ritual}, and then [I need another go|it needs doing again]."
      - "I get [trapped|caught] going through the same steps on repeat, checking and starting over, by rules I made up myself."
    more:
      - "{ritual_detail}. If I'm interrupted I [start from the beginning|have to start over]."
      - "{ritual_cost}. [I just make excuses.|I pretend it's nothing.]"
      - "I feel better for [about a minute|a minute or two] after a ritual. Then [the doubt's back|it starts creeping in again]."
      - "My friend {friend} [nearly caught me|saw me] repeating something once, and I [made a joke of it|pretended I was doing something else]."
      - "Each ritual has its own order, and a set number of times. If I lose my place I have to [start over|go back to the beginning]."
    cue:
      - "I've got a few [habits|little ways]. Well, [they're a bit more than that|I call them that]."
      - "I have to do [certain|some] things a certain way. [It's a bit embarrassing.|It's hard to explain.]"
    answers:
      why: "If I don't, and then something happens, it's [my fault|on me]. It's the only thing that [settles it|takes the feeling away]."
      how_much: "It can be [ten or twelve|a dozen] times before it feels right."
      how_often: "I do the rituals most days[, if I'm honest|], and [several times over|more than once] on the days I do."
      how_long: "[Ten minutes|A few minutes] if it goes well. [Much longer|Half an hour] if I get stuck."
  rituals_take_hours:
    gist: "loses hours a day to rituals"
    reflect: "the rituals are taking hours out of your day"
    asked_by: [ritual_time]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [hours, time, day, long, late, rituals]
    says:
      - "If you add it all up, the {ritual_doing} takes [hours out of my day|me hours every day]."
      - "I lose hours a day to my [routines|rituals]. If I try to skip one, [it builds until I give in|I can't think about anything else]."
      - "The things I have to repeat [eat up|take up] hours of my day. I [didn't realise|hadn't noticed] how much until I [timed it|added it up]."
      - "I spend [hours|literally hours] a day {ritual_doing}. I've tried holding off and I [never last|always cave]."
      - "My [rituals|routines] used to take minutes. Now it's hours a day, [and it keeps growing|spread from getting up to going to bed]."
    says_test:
      - "Doing things over is [practically|basically] a part-time job. Whole [chunks of the day|mornings] go on it."
      - "I [look up|look at the clock] after one of my rituals and [another hour's gone|an hour has disappeared], and that's not the only one that day."
    more:
      - "I start getting ready [an hour|ages] before I need to, to leave room for the rituals."
      - "I kept my friend {friend} waiting [forty minutes|nearly an hour] and [blamed the traffic|said I'd lost my keys]."
      - "I tried skipping a ritual once. I lasted about [ten|five] minutes, and then did it [double|twice as much]."
      - "The rituals take longest last thing at night. I can be [ready for bed|all done] and then have to go through it again."
    cue:
      - "Everything takes me [a lot|so much] longer than it should."
      - "You wouldn't believe where my [time|day] goes. [I hardly do myself.|]"
    answers:
      how_much: "[About three hours|Three hours or so] a day, all in."
      how_long: "[About three hours|Three hours or so] over the day, in bits."
      why: "It never feels [finished|done], so I keep adding to it."
denials:
  obsessions:
    - "<!flashbacks !suicidal_thoughts !violent_thoughts> I don't get [strange|horrible] thoughts [barging in|popping in] out of nowhere and sticking."
    - "I don't get odd, unwanted thoughts on repeat, about germs or harm or [anything|that sort of thing]."
    - "I wouldn't say I have [obsessions|intrusive thoughts], not [the way you mean|like that]."
    - "If a [weird|silly] thought pops into my head, it [just goes again|doesn't hang around]."
  compulsions:
    - "I don't have to [check or wash|repeat] things over and over. [Once is enough.|]"
    - "I [lock the door|wash my hands] once and [that's that|forget about it]. I've no rituals."
    - "There's nothing I [feel I have|need] to count or redo [a set number of times|until it feels right]."
    - "I don't have rituals like checking, counting, washing or arranging things."
  ritual_time:
    - "I don't lose [hours|any real time] to [rituals|repeating things]."
    - "<!rituals> I don't have any rituals, so [there's no time going on that|they don't take up any time]."
    - "My day isn't [taken up with|swallowed by] [checking or repeating things|routines like that]."
    - "<rituals> The rituals take [less than an hour|maybe half an hour] a day, all told. I can [usually|mostly] work around them."
