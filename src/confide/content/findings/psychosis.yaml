# The patient has no insight: these are told as things that are really happening.
findings:
  hears_voices:
    gist: "hears voices"
    reflect: "you hear voices that other people don't seem to hear"
    asked_by: [voices]
    depth: 2
    emotion: suspicious
    timing: days
    keywords: [voice, voices, hear, hearing, talking, saying]
    says:
      - "I hear {voices_who} talking when there's nobody [there|in the room]. [It's as clear as you are.|I'm not imagining it.]"
      - "There are voices. Other people [say|claim] they can't hear them, [but I can|and I don't see how they can't]."
      - "I [keep hearing|can hear] {voices_who}, {voices_do}. I've [looked|searched] and I can't find where it's coming from."
      - "I hear people talking about me when I'm on my own."
      - "I get talked [at|about] by {voices_who}. It's out loud, [from outside me|through my ears], not like thinking."
    says_test:
      - "Even in an empty [room|{home}] I don't get any quiet. There's {voices_who}, {voices_do}."
      - "Somebody's [speaking|talking] that I can't see. I [pick up|catch] every word, and people next to me [don't even blink|act like there's nothing]."
    more:
      - "I tried recording the voices on my phone. Nothing [came out|got picked up], so they must [know when I'm doing it|have a way round that]."
      - "I [put headphones on|turn the {tv} up] and the voices [come through anyway|just get louder]."
      - "I said, did you hear that, to my friend {friend}, and got [such a look|a very odd look]. I don't ask now."
      - "The voices don't order me to do anything. They're mostly {voices_do}. Sometimes I [answer back|tell them to shut up]."
    cue:
      - "It's never [really|properly] quiet, where I am. [Even when it should be.|]"
      - "Sorry, [what was that|did you say something]? [No, never mind.|I thought, no, it's fine.]"
      - "I hear things [sometimes|at times] that other people say they don't."
      - "It's hard to listen to you with the other talking going on."
      - "There's [talking|whispering] even when I'm on my own. [Forget I said that.|Never mind.]"
      - "I keep the {tv} loud to drown [the whispering|the talking] out."
    answers:
      why: "[Somebody's doing it|It's coming from somewhere]. I just haven't worked out how."
      how_long: "[A few minutes, or it can be hours|It can go on for hours]. It's worse when it's quiet."
    variants:
      - {slots: {voices_who: "a man and a woman", voices_do: "commenting on everything I do"}}
      - {slots: {voices_who: "two men", voices_do: "discussing me and running me down"}}
      - {slots: {voices_who: "a group of people", voices_do: "whispering my name and laughing"}}
      - {slots: {voices_who: "some strangers", voices_do: "repeating what I've just been thinking"}}
  sees_things:
    gist: "sees things that others do not"
    reflect: "you see things that other people don't seem to see"
    asked_by: [visions]
    depth: 2
    emotion: anxious
    timing: episodes
    keywords: [see, seeing, seen, figure, shapes, shadows]
    says:
      - "I've [seen|been seeing] a figure [standing in the doorway|at the end of the hall]. Nobody else [seems to|admits to it]."
      - "I see [shapes|shadows], like people, moving [along the wall|across the room]. I'm wide awake."
      - "There's someone I [keep seeing|see] who other people [look straight through|say isn't there]."
      - "I see dark figures in the {home}. [They're really there.|Plain as day.]"
      - "I see things other people [miss|don't]. [A person|A dark figure], usually, just standing there."
    says_test:
      - "[An outline of a man|A tall dark shape] turns up in front of my eyes, and [whoever I'm with|everyone else] swears the place is empty."
      - "I get visitors, [sort of|if you like]. Shadowy ones, that only I [can make out|ever spot]."
    more:
      - "I can never [make out|get a look at] the figure's face. It doesn't speak, it [just stands|just stays very still]."
      - "I took a photo of the figure and there's only the [wall|door] in it. I can't explain that."
      - "I [grabbed|nudged] {relative} and pointed right at the figure. {relative} said, at what?"
      - "I leave the lights on now. I [mostly|usually] see things [around dusk|in the evening]."
    cue:
      - "I don't always feel like I'm the only one in the room. [Put it that way.|]"
      - "Sorry, I thought there was something [by the door|behind you]. [Carry on.|It's gone.]"
    answers:
      why: "I don't know what it wants. I know what I [saw|see], though."
      how_long: "[A few seconds|Seconds], sometimes a minute."
  persecuted:
    gist: "believes they are being watched and targeted"
    reflect: "you feel sure that people are watching you and mean you harm"
    asked_by: [paranoia]
    depth: 1
    emotion: suspicious
    timing: days
    keywords: [watched, watching, followed, spying, after, targeted]
    says:
      - "I'm being watched. It's {watchers}, [I'm sure of it|I know it is]."
      - "{watchers} are [keeping tabs on me|following me]. It's not a feeling, [it's a fact|it's happening]."
      - "There are people [after me|out to get me]. They [listen in on my phone|know where I go], and they're [very good at it|careful about it]."
      - "[I have to be careful what I say.|Keep your voice down.] {watchers} have been [spying on me|monitoring me]."
      - "I'm being [targeted|set up], by {watchers}. Everyone [tells me I'm imagining it|says it's nothing], which is what they'd want."
    says_test:
      - "There's [an operation|a whole campaign] going on against me, and {watchers} are [behind it|running it]."
      - "I can't [cross the street|go to the {shop}] without it being [logged|reported back]. {watchers} want to [ruin me|get rid of me]."
    more:
      - "The same [white van|grey car] keeps turning up outside. I've been writing down the times."
      - "I know I'm being watched. I've [taped over|covered] the camera on my phone, and I keep the curtains shut."
      - "Things in the {home} get moved. Only [an inch or so|slightly], so I'll know someone's been in."
      - "A man in the {shop} [touched his ear|got his phone out] the second I walked past. [You tell me that's chance.|That was a signal.]"
    cue:
      - "Who [else gets to see|is going to read] what you write down? [I have my reasons for asking.|]"
      - "There are things going on that I [can't talk about here|shouldn't say too much about]."
      - "I have to be careful. [Certain people|Some people] are taking an interest in me."
      - "I came a different way today, in case [I was followed|anyone was behind me]."
      - "Is this room [private|safe]? Nobody's listening in?"
      - "I don't [trust|say much near] my phone any more. You don't know who's on the other end."
    answers:
      why: "I [must have|think I] noticed something I wasn't meant to. That's all I can think."
    variants:
      - {weight: 2, slots: {watchers: "the people next door"}}
      - {slots: {watchers: "undercover police"}}
      - {slots: {watchers: "some people from the government"}}
      - {slots: {watchers: "the people who hacked my phone"}}
      - {needs: [working], slots: {watchers: "some people connected with work"}}
  special_messages:
    gist: "believes that messages are being sent specially to them"
    reflect: "it seems to you that ordinary things carry messages meant for you"
    asked_by: [unusual_beliefs]
    depth: 2
    emotion: suspicious
    timing: days
    keywords: [messages, signs, meant, code, signals, meaning]
    says:
      - "There are messages for me on the {tv}. They're [slipped in|worded] so [nobody else notices|only I'll understand]."
      - "I [get|keep getting] signs. [Numbers on cars, songs, headlines|Songs, posters, things people have on their shirts], they're [meant for me|put there for me]."
      - "Things [online|on the radio] are [aimed at|about] me, personally. It's [in a kind of code|coded], but I can read it."
      - "I'm being sent messages through ordinary things."
      - "Nothing's a coincidence [any more|now]. The news, [the ads|songs], it's all [telling me something|speaking to me directly]."
    says_test:
      - "Somebody's [communicating with|getting through to] me by [arranging|planting] things where I'll see them. I've learned to [decode the messages|pick the messages out]."
      - "When the presenter looks at the camera, it's me [being addressed|that's being spoken to]. [Me specifically.|I mean that literally.]"
    more:
      - "I was thinking about {relative}, and the very next [song|ad] had the word family in it. [Straight away.|Explain that.]"
      - "I keep all the messages in a notebook. They're [starting|beginning] to join up."
      - "The signs are everywhere. Three red cars went by in a row [on Tuesday|the other day], so I knew not to go out."
      - "I tried to show my friend {friend} one of the messages. I [played it back|went through it] twice. {friend} just went quiet."
    cue:
      - "I've started noticing [patterns|connections]. Once you see them you can't stop."
      - "There's more [going on in|to] what's on the {tv} than people [think|realise]."
    answers:
      why: "I've been [picked|singled out] for something. I haven't been told what yet."
  jumbled_thoughts:
    gist: "has jumbled thoughts that break off"
    reflect: "your thoughts get jumbled and you lose the thread"
    asked_by: [concentration]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [jumbled, thoughts, muddled, thread, mixed, order]
    says:
      - "My thoughts get [jumbled|all mixed up]. I start on one and it's, [there's another one across it|it turns into a different one]."
      - "I'll be thinking something and it just [stops|goes]. [Like it's been cut.|Blank.] What was I, [yeah|sorry]."
      - "Things don't come in the right order, in my head. [The words go sideways.|It's all there but it's shuffled.]"
      - "I can't [hold|keep] the thread. It all connects, [too much|everything does], and then I [can't say it|don't know which bit I was on]."
      - "People [say|tell me] I'm not making sense. It makes sense [when it starts|before it comes out], then it gets [muddled|tangled]."
    says_test:
      - "My thoughts are [scrambled|like crossed wires]. Bits of one idea, bits of, and [none of them finish|they don't join]."
      - "My thinking keeps [coming off the rails|falling apart] halfway, and I end up somewhere [else, I don't know how|I wasn't going]."
    more:
      - "My thoughts come out jumbled. I sent my friend {friend} a message and got back [just a question mark|a row of question marks]. It looked fine to me."
      - "I was trying to make [toast|a sandwich] and I couldn't get the steps to, which one's first."
      - "A word will [catch|snag] on another word that sounds like it, and then I'm off on that."
      - "{relative} asked me something simple and apparently I just [stopped|stood there], halfway through answering."
    answers:
      why: "There's too much [coming in|going on] at once. It's not me, it's the, I don't know."
denials:
  voices:
    - "I don't hear voices[ or anything like that|, nothing like that|]."
    - "I only hear what [everyone else|other people] can hear."
    - "There's [just|only] my own thoughts in my head. I've never heard [anyone who wasn't there|voices]."
    - "I've never heard things that other people can't."
  visions:
    - "I don't see things that [aren't there|other people can't]."
    - "I've never had [visions|anything like visions][, or seen anything strange|]."
    - "I [see|only see] what everyone else sees[, as far as I know|]."
    - "I've never seen anything that wasn't really there."
  paranoia:
    - "I don't think anyone's [out to get me|plotting against me]."
    - "Nobody's [following me|spying on me] or anything like that."
    - "I'm not paranoid. I don't [think|believe] there's some [plot|conspiracy] against me."
    - "I've never [thought|felt] I was being watched, followed or [bugged|spied on]."
  unusual_beliefs:
    - "I don't get special messages from [the {tv}|anywhere], and my thoughts are my own."
    - "Nobody's [putting thoughts in my head|interfering with my thoughts] or sending me signs."
    - "The {tv}'s just the {tv}. I've never thought it was [talking to me|meant for me]."
    - "I don't get [hidden messages|secret signs], and nobody can read or control my mind."
