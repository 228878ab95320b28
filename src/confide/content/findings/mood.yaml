findings:
  low_mood:
    gist: "feels low for most of the day"
    reflect: "you've been feeling really low, and it hardly lifts"
    asked_by: [mood]
    depth: 0
    emotion: sad
    timing: days
    keywords: [low, down, sad, miserable, depressed, unhappy, mood]
    says:
      - "<!mood_swings> I've been [really|so|pretty] [low|down]. [It doesn't seem to lift|I can't shake it off|It's there whatever I'm doing]."
      - "<!mood_swings> I feel [miserable|sad|really down], and [I can't pull myself out of it|nothing seems to shift it]."
      - "I [just feel|feel so|keep feeling] sad, even when [nothing's gone wrong|it's been an okay day on paper|people are being nice to me]."
      - "My mood's been [awful|terrible|really bad]. I [go around|go through the day] with this [heavy|horrible, low] feeling [in me|underneath everything]."
      - "I'm [not happy|really unhappy|very down] [a lot|most] of the time. I keep [thinking|telling myself] I'll get over it, and I [don't|just haven't]."
      - "<uk> I've been feeling [rubbish|rotten] in myself. [Properly|Really] [low|down], not just a bit fed up."
      - "My {partner_word} {partner} [asks|keeps asking] what's wrong, and all I can say is I feel [sad|low|down]. [I don't know how else to put it|I can't explain it any better]."
    says_test:
      - "My spirits are [on the floor|about as bad as they've ever been]. I can't [stay cheerful|keep myself cheered up], however hard I try."
      - "I [think|suppose] depressed is the word. [Everything feels|The whole day feels] [gloomy|grey and gloomy]."
      - "I've been in a [real slump|really dark mood], and [I keep sinking back into it|it's there underneath everything]."
    more:
      - "[The other day|Last week] I got in and sat [on the bed|in the kitchen] with my shoes still on, just feeling [awful|wretched]. I didn't even put the light on."
      - "I hide how low I feel. I can [put a face on|do the smile] for [a bit|a few minutes] if I have to. The second I'm on my own the smile [drops|goes]."
      - "My friend {friend} [rang|called] with some good news and I said all the right things, and [I still felt sad underneath|afterwards I felt even lower]."
      - "The sadness is [almost|nearly] physical. [Sort of|Kind of] a weight, [right here|just under my ribs]. I catch myself sighing."
      - "I feel too low for small talk. I was in the {shop} and someone asked how my day was going, and I [couldn't think what to say|nearly told them]. I [said|just said] fine."
    answers:
      how_long: "[Most of the day|Pretty much all day], when it's there. It might ease off for [a bit|half an hour], but it comes back."
      why: "I've [gone over it and over it|asked myself that]. I can think of [reasons|bits of reasons], but not why it won't [lift|shift]."
  hopeless:
    gist: "feels hopeless about the future"
    reflect: "you can't see things ever getting better"
    asked_by: [hopelessness]
    depth: 1
    emotion: sad
    timing: days
    keywords: [future, hope, hopeless, better, ahead, change, bleak]
    says:
      - "I [can't|just can't|honestly can't] see things getting [any better|better]. I think this is [how it is now|just how things are going to be]."
      - "When I [think about|try to picture] the future, it's [just more of this|the same as now, only I'm older]."
      - "I [haven't got|don't have] [much|any real] hope, to be honest. I don't [believe|think] anything's going to change."
      - "People [say|like to say] things get better, and I [nod|go along with it]. I don't believe it, [not for me|not in my case]."
      - "Everything [ahead of me|from here on] looks [pretty|so] bleak. I can't [think of|come up with] anything that would turn it around."
      - "<young> I'm {age} and I [already feel|feel] like nothing's ever going to [work out|get better] for me."
      - "<older> At my age I [don't see|can't see] things improving. I [think|expect] it only gets worse from here."
    says_test:
      - "I've [stopped|given up] expecting things to [come right|pick up]. [They won't|They're not going to]."
      - "I feel [completely|totally] stuck, and [as far as I can tell|the way I see it,] it's permanent."
      - "Ask me where I'll be [next year|down the line] and I'd say [right here|in the same hole], no better off."
    more:
      - "My friend {friend} was talking about plans for next year and I [thought|kept thinking], [how can you be so sure it'll be any good|why would next year be any different]?"
      - "I've given up on the future. I used to have [a list of|notes on] all the things I was going to do. I found [the whole thing|it all] on my phone and [deleted it|felt silly for ever writing it]."
      - "I don't hold out much hope even for [this|talking to you]. No offence, but [part of me|most of me] thinks it [won't make any difference|only works for other people]."
      - "Whenever I [think of|come up with] something that might help, I've [already|straight away] thought of why it won't."
      - "I don't expect things to improve. I've stopped saying 'when things [settle down|get back to normal]'. I heard myself say it to {relative} and it [sounded like a lie|just didn't sound true]."
    cue:
      - "I [try not to|don't like to] [look|think] too far ahead [these days|at the moment]."
      - "The future's [a bit of a sore subject|not something I like talking about], [to be honest|really]."
      - "I used to [make plans|be a planner]. [Now, well|These days, I don't know]."
    answers:
      why: "Because I've [waited|kept waiting] for it to get better and it hasn't. [After a while you stop expecting it|I don't see why it would start now]."
  tearful:
    gist: "cries much more easily than before"
    reflect: "the tears come very easily, and you can't hold them back"
    asked_by: [crying]
    depth: 1
    emotion: sad
    timing: episodes
    keywords: [cry, crying, tears, tearful, weepy, upset]
    says:
      - "I [keep crying|end up crying|burst into tears] over [the smallest things|next to nothing]. [It's not like me|I never used to]."
      - "I've been [so|really|very] [tearful|weepy]. [Anything|Any little thing] can set me off."
      - "I cry [so easily|at the drop of a hat] now, and once I [start|get going] I [can't stop|find it hard to stop]."
      - "I [find myself|catch myself] in tears and [I couldn't even tell you why|I don't know what started it]. It's [embarrassing|mortifying]."
      - "I've been [going off|shutting myself in the bathroom] to cry, so [nobody sees|I don't do it in front of anyone]."
      - "<man> I'm not [a man who cries|much of a crier], never have been. But [lately|now] I [keep welling up|can't seem to help it]."
      - "<working> I've had to [walk out of the room|go and hide] at {workplace} because I [was about to cry|could feel the tears coming]."
    says_test:
      - "My eyes [fill up|start going] with no warning, and next thing I'm [sobbing|bawling]."
      - "I'm [getting through|going through] [so many|a ridiculous number of] tissues. I just [break down|dissolve]."
      - "I get [choked up|a lump in my throat] over things that [never used to touch me|shouldn't matter], and then the tears [come|start]."
    more:
      - "I [dropped a spoon|spilled some milk] the other day and [stood there|sat on the kitchen floor] and cried. [Over that|I mean, over that]."
      - "I cry most when someone's [kind|nice] to me. My friend {friend} [only|just] asked if I was okay and [that was it|off I went]."
      - "I do [a lot|most] of my crying in the shower, [because then my face has an excuse|where it doesn't show]."
      - "There was something on the {tv} about [an old dog|a family getting a new kitchen], and I cried so much I had to [turn it off|leave the room]."
      - "I don't even feel better after [a cry|crying]. I just get [puffy eyes|a blotchy face] and have to [wait before I can go out|say it's a cold]."
    cue:
      - "I don't [hold it together|keep a lid on things] [as well as I did|like I used to]."
      - "[Little|Silly] things [get to me|catch me out] lately. It's [a bit|kind of] embarrassing."
      - "If I [start on|get into] that I might [need a minute|set myself off]."
    answers:
      how_long: "[Five or ten minutes|A few minutes], usually. [Longer|It can be half an hour] if I'm on my own."
      why: "Everything's [so|just so] close to the surface. [It doesn't need a reason|Half the time there's no reason I can see]."
  worse_mornings:
    gist: "feels worst in the mornings"
    reflect: "mornings are the hardest, and it eases a little as the day goes on"
    asked_by: [mood_pattern]
    depth: 0
    emotion: sad
    timing: days
    keywords: [morning, mornings, first thing, worst, eases, evening]
    says:
      - "Mornings are [the worst|by far the worst|the hardest]. It [eases|lets up] [a bit|a little] as the day goes on."
      - "I feel [worst|at my worst] first thing. By the evening I'm [slightly|a bit] more [human|like myself]."
      - "The [start|first part] of the day is [awful|horrible|the really bad bit]. If I can get to the afternoon it's [not quite so bad|a little easier]."
      - "I feel [terrible|dreadful] in the morning, before anything's even happened. [Later on|Towards evening] it's [more bearable|not as strong]."
      - "There's a pattern to how I feel. It's [really bad|at its worst] when I wake up, and [a shade|a little] better [after dark|by dinner]."
      - "<working> I'm at my worst in the morning, [even|and that's even] on my days off. It [backs off|eases] [a bit|slightly] later in the day."
      - "My {partner_word} {partner} [knows|has learned] not to expect much of me in the mornings. [That's when I feel worst|I'm so much worse then than at night]."
    says_test:
      - "Whatever this is, it [hits|lands on] me hardest the [moment|second] I open my eyes, and wears off [a little|slightly] from there."
      - "Before lunch I'm [in a far worse state|so much worse] than after. [I don't know why that should be|It's strange how it goes]."
      - "You'd get a [better|slightly better] version of me [late in the day|at night] than at breakfast. Breakfast time is [grim|the pits]."
    more:
      - "There's [a second|a moment] when I wake up and the bad feeling's not there yet. Then it [all comes back|comes down on me]."
      - "Mornings are the worst. I [sit|end up sitting] on the edge of the bed [holding a sock|looking at the floor], thinking about how much day there is to get through."
      - "Some evenings I think, [maybe I'm turning a corner|that wasn't so bad]. Then it's morning and I'm [back where I was|right back at the start]."
      - "I'm no good in the mornings. If I have to [make a call|deal with anything], I [leave it|put it off] till the afternoon. I [stand more chance|do a bit better] then."
      - "My friend {friend} [rang|called] early once and [asked if I was ill|thought I was coming down with something]. I just sound like that at that hour."
    answers:
      how_long: "Till [lunchtime|early afternoon] or so. Then it [slowly|gradually] eases a bit."
      why: "[Maybe|I suppose] because the whole day's still in front of me. [I don't really know|That's only a guess]."
  anhedonia:
    gist: "no longer enjoys things"
    reflect: "the things you used to enjoy give you nothing now"
    asked_by: [interest]
    depth: 0
    emotion: sad
    timing: days
    keywords: [enjoy, fun, interest, pleasure, bother, love]
    says:
      - "I don't [enjoy|really enjoy] anything now. I used to [love|really like] {hobby}, and [I get nothing from it|it does nothing for me]."
      - "I've lost interest in [everything|pretty much everything|just about everything]. Even {hobby}, [which isn't like me|and I never thought I'd say that]."
      - "Nothing's [fun|any fun] any more. I [try|make myself do] things I used to like and I'm just [waiting for them to be over|going through the motions]."
      - "I [can't be bothered|don't bother] with {hobby} now, or {pastime}. [There's no pleasure in any of it|None of it appeals]."
      - "There's [nothing|not a thing] I [feel like doing|actually want to do]. The things I used to [enjoy|look forward to] [feel like chores|just leave me cold]."
      - "<young> Everything's [just|kind of] boring now. Even {hobby}, and that used to be [my whole thing|my favourite thing]."
      - "My {partner_word} {partner} [keeps suggesting|suggests] things I used to [love|enjoy], and I [don't want to do any of them|can't work up any interest]."
    says_test:
      - "You could [offer me|hand me] my perfect day out and I'd [shrug|probably just shrug]. I don't get a kick out of [things|anything] now."
      - "I've [gone off|stopped caring about] all my usual things, {pastime} included. [The spark's gone|They just don't grab me]."
      - "Whatever I used to get out of {hobby}, [it's not there|I can't find it] now. [Same with everything else|And nothing's replaced it]."
    more:
      - "The enjoyment's just not there. I made myself [give|try giving] {hobby} another go [a while back|the other week]. I [kept checking the time|spent the whole time wondering when I could stop]."
      - "I put on [an album|a song] I've always loved and it was just [noise|sound]. I [turned it off|didn't finish it]."
      - "My friend {friend} [sends|keeps sending] me funny videos. I can [see|tell] they're funny. I [type 'ha ha'|send a laughing face] and my face doesn't move."
      - "I [flick|scroll] through everything on the {tv} and [nothing appeals|don't want any of it], so I [leave it on whatever|just turn it off again]."
      - "I don't get excited about anything. There's a [package|box] by the door, something I [ordered|wanted] ages ago. I [haven't opened it|still haven't looked inside]."
    answers:
      why: "[I wish I knew|I don't know]. The things haven't changed, so it [must be|has to be] me."
      last_time: "The last time I really enjoyed something? [Before all this|I'd have to go back to before this started], so {since} ago."
  low_libido:
    gist: "has lost interest in sex"
    reflect: "your interest in sex has faded away"
    asked_by: [libido]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [sex, desire, drive, intimacy, intimate, physical]
    says:
      - "I've [got no|lost all] interest in sex. [It's just gone|It doesn't even cross my mind]."
      - "My sex drive has [pretty much|more or less|completely] [gone|disappeared]. [It's awkward to say|I haven't told anyone that]."
      - "I don't [want|feel like] sex [at all|at all now]. I used to."
      - "Sex is [the last thing on my mind|just not something I think about now]. That's [new|a real change] for me."
      - "I don't [feel|get] any desire any more. [Sexually|For sex], I mean. It's [just not there|like it's been switched off]."
      - "I [haven't wanted|don't want] sex, and it's nothing to do with my {partner_word} {partner}. I [just don't|don't ever] get the urge."
      - "<!partner> I [used to at least|always used to] think about sex, partner or no partner. Now [there's nothing|I'm not interested at all]."
    says_test:
      - "The bedroom side of things has [shut down|fizzled out] for me. I'm [never|just never] in the mood."
      - "Nothing turns me on [now|these days]. [Sorry, I don't know a politer way to say it|That's the plain way of putting it]."
      - "The idea of [being intimate|going to bed] with [anyone|somebody] [leaves me cold|does nothing for me] now."
    more:
      - "It took me a while to [notice|realise]. It just [dawned on me|struck me] one day that I hadn't thought about sex in ages."
      - "If there's a [love scene|sex scene] on the {tv}, I might as well be watching [the weather|someone put up shelves]."
      - "I can [see|tell] that someone's attractive, [the way you'd notice a nice coat|as a fact]. It doesn't [go any further|do anything]."
      - "I [wonder|do wonder] if my sex drive's coming back. It makes me feel [old|like a bit of me's not working]."
      - "{partner} [reaches over|moves closer] and I [pretend to be asleep|make some excuse]. We haven't [really talked about it|said anything about it]."
    cue:
      - "That side of things is [a bit|kind of] [awkward|embarrassing] to talk about."
      - "There's something [more personal|a bit private] that's [changed|different]. I'm not sure [it's relevant|you need to know]."
      - "[Oh|Well]. That's [not what it was|a bit of a delicate one]."
    answers:
      how_often: "It's not something that comes and goes. The interest [just isn't there|is hardly ever there]."
      why: "It [went|faded] around the same time as everything else started. [I didn't decide it|It wasn't a choice]."
  worthless:
    gist: "feels worthless"
    reflect: "you've come to feel you're not worth much as a person"
    asked_by: [self_worth]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [worthless, useless, failure, worth, good enough, yourself]
    says:
      - "I feel [useless|worthless|completely useless]. [As a person, I mean|Not at one thing, just in general]."
      - "I [think|honestly think] I'm a failure. I look at [other people|people my age] and [I don't measure up|I'm nowhere near]."
      - "I don't [like|think much of] myself. I [can't think of|couldn't tell you] [one|a single] thing I'm good for."
      - "[Deep down|If I'm honest], I don't feel I'm worth [much|anything]. [I don't know what anyone sees in me|I think people are just being polite to me]."
      - "I [keep calling|call] myself [stupid|pathetic|useless] in my head. And I [mean it|believe it], that's [the thing|the trouble]."
      - "I [look at|think about] my {partner_word} {partner} and I feel [so|completely] worthless. I can't see [why anyone would pick me|what I've got to offer]."
      - "<working> I feel like [a fraud|dead weight] at {workplace}, and [no better|just as useless] as a person outside it."
    says_test:
      - "My opinion of myself is [rock bottom|about as bad as it gets]. I'm [a nobody|a dud], [basically|really]."
      - "Everyone else seems to [count for something|have something going for them]. I [don't|just don't], I'm [second rate|not good enough]."
      - "I've [decided|come to think] I'm [a bit of a lost cause as a person|just not up to much]. I [can't stand|really dislike] who I am."
    more:
      - "I can't believe anything good about myself. My friend {friend} said something nice about me and I [thought|just thought], you [don't really know me|feel sorry for me]."
      - "I [bought the wrong thing|picked up the wrong thing] at the {shop} and all the way home it was, [typical|there you go], you can't even do that."
      - "I run myself down all the time. I'd never [talk|speak] to anyone else the way I talk to myself. But with me it [seems fair|just feels accurate]."
      - "Anything I've ever done well, I [put down to|can explain away as] luck, or [somebody helping|it being easy]."
      - "I compare myself with {relative} [a lot|without meaning to]. I [never come out of it well|come off worse every time]."
    cue:
      - "I'm not [exactly|really] my own [biggest fan|favourite person]."
      - "You [probably|really] wouldn't want to hear [how I talk to myself|what I say to myself]."
      - "I [find it easier talking|would sooner talk] about [other people|anyone else] than about me."
    answers:
      why: "It doesn't feel like [a symptom|something with a cause]. It feels like I've [finally noticed|just seen] what I'm really like."
  guilt:
    gist: "feels guilty and self-blaming"
    reflect: "you blame yourself, and feel you've let people down"
    asked_by: [guilt]
    depth: 1
    emotion: guilty
    timing: days
    keywords: [guilt, guilty, blame, fault, let down, sorry]
    says:
      - "I feel [so|really|horribly] guilty. Like I'm letting [everyone|everybody around me] down."
      - "I blame myself for [everything|just about everything]. If something goes wrong, I [assume|just know] it's my fault."
      - "I [keep feeling|walk around feeling] guilty, like I've done something wrong and [ought to|should] be [apologising|making up for it]."
      - "There's [a lot of|so much] guilt. Things I should have done, things I [shouldn't have said|got wrong]. I can't [forgive myself|let myself off]."
      - "I feel [bad|guilty] [for|about] being like this when other people have it [worse|so much harder]. I [think|feel like] I've brought it on myself."
      - "I feel [terrible|so guilty] about what I'm putting my {partner_word} {partner} through. It's [my fault|all down to me]."
      - "I [keep thinking|can't help thinking] I've let {child} down. The guilt [is awful|really gets to me]."
    says_test:
      - "My conscience [won't leave me alone|is always on at me]. I feel [responsible|to blame] for things [I probably couldn't have helped|nobody else even remembers]."
      - "I feel like I owe [everyone I know|half the people I know] an apology. I [really|do] beat myself up."
      - "I [hold|keep holding] things against myself, [big and small|even tiny things], and I feel I [deserve to|ought to] feel bad."
    more:
      - "I feel guilty about old things too. I [remembered|keep remembering] something [sharp|unkind] I said to {relative} years ago. I nearly [rang|called] to say sorry."
      - "I always feel I'm in the wrong. My friend {friend} [told me|has told me] to stop apologising. I said sorry. [I wasn't even joking|It just came out]."
      - "I assume things are my fault. If someone's [quiet|a bit off], I go [straight to|looking for] what I must have done."
      - "When people are [kind|good] to me the guilt's [worse|almost worse]. I feel like I've [fooled them|taken something I shouldn't have]."
      - "I was late with [a birthday card|a thank-you message] once, and I [still feel awful|still wince] about it. I know how that sounds."
    cue:
      - "There are things I [could have|should have] [done differently|handled better], put it that way."
      - "It's [other people|the people around me] I [think about|feel for]. They didn't ask for this."
      - "I've got [a few things|some things] [weighing on me|on my conscience]."
    answers:
      why: "Because I [should|ought to] have done better. [People can say it's not my fault, but it doesn't go in|I can't see who else's fault it would be]."
  earlier_episode:
    gist: "had a similar spell years ago"
    reflect: "you've been through something like this once before"
    asked_by: [past_episodes]
    depth: 0
    emotion: neutral
    timing: fixed
    keywords: [before, years ago, again, last time, earlier, similar]
    says:
      - "I had a [spell|patch|stretch] like this [years ago|some years back]. It [passed|eased off] in the end."
      - "I've had trouble like this before. I went through something [similar|very like it] [years ago|when I was younger]."
      - "I've been [like this|this way] before, [years back|a long while ago]. I [thought|really thought] I'd seen the last of it."
      - "Something [similar|a lot like this] happened [years ago|when I was younger]. That's [partly|really] how I recognised it this time."
      - "There was [another|an earlier] time, years ago, when I got [like this|much the same way]. I [came out of it|got through it], [slowly|eventually]."
      - "<young> I had [a patch|a stretch] like this [in my teens|when I was still at school]. I [thought|figured] I'd grown out of it."
      - "<older> I had a [bout|spell] of the same thing [in my forties|in middle age]. [You didn't talk about it so much then|I hadn't thought of it in years]."
    says_test:
      - "All this is round two for me, [really|actually]. The first was [a good while back|ages ago], and it [cleared up|went away]."
      - "All this is [familiar|horribly familiar]. I've been down [this road|the same road] in the past."
      - "I [remember|can remember] feeling [just|much] the same at another point in my life. And now it's [back|come round again]."
    more:
      - "The earlier spell [crept up|came on] in much the same way. I [didn't have a name for it|didn't know what it was] at the time."
      - "I couldn't tell you the day that earlier spell [ended|stopped]. I just [noticed|realised] at some point that I'd been okay for a while."
      - "I think {relative} [noticed|could tell], back then. We've never [really|actually] talked about it."
      - "I don't [like|much like] looking at photos from that year. I can [see it in my face|tell straight away]."
      - "In between I was [back to myself|pretty much my normal self]. That's what's so [frustrating|annoying] about it coming back."
    answers:
      onset: "[Years ago now|It's years ago]. I'd have to [sit down and work out|think hard about] exactly when."
      last_time: "Before this, it was [years ago|years back]."
      how_often: "Just the [once|one time] before, that I'd [count|really count]."
      how_much: "Just the one other time, that I'd [count|really count]."
      how_long: "It went on for [a few months|several months], [I think|as far as I remember]."
      why: "I never [really|did] [work|figure] out why. I was just glad when it [went|stopped]."
denials:
  mood:
    - "<!death_wish !hopeless> I wouldn't [say|really say] I'm depressed. My mood itself [isn't the problem|is mostly okay]."
    - "<!death_wish !hopeless> I get the odd [bad|off] day, [like anyone|same as anybody], but I'm not [down|low] for long."
    - "<!death_wish !hopeless> My mood's [not too bad|holding up|been fairly steady], [actually|considering]. Low isn't the word I'd use."
    - "<!death_wish !yearning !tearful> I don't [go around feeling|really feel] [sad|miserable], [as such|exactly]. That's not how I'd describe my mood."
    - "<!death_wish !hopeless> Mood-wise I'm [about the same as ever|more or less where I usually am]. I haven't been [especially|particularly] down."
    - "<!death_wish !hopeless> I can get [fed up|a bit flat] now and then, but it [passes|lifts]. I wouldn't call it being [depressed|low]."
    - "<unwell> I wouldn't say I'm [low|down] [all day, every day|the whole time]. [It's not as simple as that|That's not quite how it is]."
    - "<unwell> [Depressed|Low] isn't [quite|exactly] the word for my mood. I'm not sure [what is|how I'd put it]."
    - "<!unwell !death_wish !hopeless> My mood's [fine|good], on the whole. I'm not depressed, and I'm coping."
    - "<!unwell> I'm not [low|depressed] most of the time. I have bad moments, but my mood does come back up."
    - "<!unwell> I'm not down day after day. A lot of the time my mood's [all right|okay], and I keep going as usual."
  hopelessness:
    - "<!intent !plan !preparations> I [do|still] think things can [get better|work out]. I haven't [given up on|written off] the future."
    - "<!death_wish> I'm [fairly|reasonably|quite] hopeful, [on the whole|most of the time]. There are things I still want to do."
    - "<!death_wish> The future doesn't look [bleak|hopeless] to me. [I don't know how it'll go, but who does|I can see good things in it]."
    - "<!death_wish> When I [look|think] ahead, I can [picture|imagine] things being [okay|good]. [I've still got that|That hasn't gone]."
    - "<!death_wish> I [haven't|have never] lost hope. I [tend to think|suppose I believe] things [sort themselves out|come right] in the end."
    - "<!death_wish> I've still got [plans|ideas] for [next year|further down the line], so I must [have some hope|think it's going somewhere]."
    - "I [wouldn't say|don't think] I've [completely|totally] given up on things changing."
    - "I don't know [what's ahead|how things will go]. [Hopeless|No hope at all] isn't [quite|exactly] how I'd put it."
  crying:
    - "<!yearning> I don't cry any more than I [ever did|used to], [really|I don't think]."
    - "I haven't been [especially|particularly|unusually] [tearful|weepy]."
    - "<!yearning> It [takes|still takes] [a lot|something real] to make me cry. [That's the same as ever|That hasn't changed]."
    - "<!yearning> I [might|can] well up if there's a good reason, but I'm not [bursting into tears|crying] [over nothing|all over the place]."
    - "<!yearning> Crying [isn't|hasn't been] [a big part of it|much of a thing] for me."
    - "I'm not [often in tears|much of a crier], and [that's no different lately|that hasn't changed]."
  mood_pattern:
    - "I haven't noticed [a pattern|any real pattern] to how I feel over the day. Mornings are no worse than [any other time|the rest]."
    - "How I feel [depends more on|goes more by] what's [happening|going on] than what time of day it is."
    - "I couldn't [pick|point to] a time of day when my mood's [reliably|always] worse."
    - "Mornings aren't [especially|particularly] bad for me. It [varies|changes] from one day to the next."
    - "My mood doesn't [go by|follow] the clock, [as far as I can tell|that I've noticed]."
    - "I don't [wake up feeling worse and then pick up|start the day worse than I end it], [not that I've noticed|not as a rule]."
  interest:
    - "<!numb !withdrawn !impaired> I still [enjoy|look forward to] {hobby}. [That hasn't changed|That's the same as ever]."
    - "<!numb> I [can|do] still enjoy things. I [get a lot out of|really like] {pastime}, when I get to it."
    - "<!withdrawn !impaired !death_wish> I haven't lost interest in things. [Get me onto|Start me on] {hobby} and I'll [talk your ear off|go on for ages]."
    - "I still [enjoy|like] the things I always did. [Mainly|Mostly] {hobby}, and {pastime} [too|as well]."
    - "I haven't lost interest or pleasure in things. I can still [get into|enjoy] {hobby}."
    - "<!numb !death_wish> I still get [pleasure|some real pleasure] out of things. I [enjoyed|had a nice time with] {pastime} [just the other day|not long ago]."
    - "<!numb !impaired !death_wish> Enjoying things isn't [the problem|a problem]. I'm as [keen on|into] {hobby} as I [ever was|always was]."
    - "I haven't [gone off|lost interest in] the things I like. {pastime} still [appeals|holds my interest]."
  libido:
    - "My interest in sex is [about|much] the same as [it's always been|ever]."
    - "I haven't noticed [any|much of a] change in my sex drive, [to be honest|really]."
    - "The sex side of things is [normal for me|no different], [thanks|as far as I can tell]."
    - "My sex drive [comes and goes|has its ups and downs], but [it always has|no more than it ever did]."
    - "Sex isn't something I've [gone off|lost interest in]. [Nothing to report there|That's as it was]."
    - "My desire for sex is [where it usually is|pretty much as usual]."
  self_worth:
    - "<!guilt !binge_shame> I [think|reckon] I'm [a decent enough|an okay] person. I don't feel [worthless|useless] or anything."
    - "I've got my faults, [like everyone|same as anyone], but I don't [think I'm a failure|write myself off]."
    - "<!guilt !binge_shame !death_wish> I feel [all right|okay] about myself as a person, [mostly|on the whole]."
    - "I know I'm [worth something|good at some things], even if I have my doubts now and then."
    - "<!guilt !binge_shame !death_wish> My opinion of myself [hasn't really changed|is about what it always was]. [Not sky high, not terrible|Somewhere in the middle]."
    - "<!binge_shame !death_wish !guilt> I don't [run myself down|put myself down] [much|all that much]. I know what I've got going for me."
    - "I wouldn't go as far as saying I feel worthless[, or a failure|]."
    - "<guilt> I'm hard on myself about things I've done, but I don't [feel|think I'm] worthless as a person."
  guilt:
    - "<!binge_shame> I don't [go around|spend my days] feeling guilty, [really|on the whole]."
    - "<!worthless> If I've [done something wrong|messed up] I feel bad about it, but I don't blame myself for [everything|things in general]."
    - "<!worthless !binge_shame !drink_causes_harm !drug_causes_harm> Guilt isn't [a big thing|much of an issue] for me. I've got [the usual|a few] regrets, that's all."
    - "<!worthless> I'm not [one for|really one for] [blaming myself|beating myself up] over every little thing."
    - "I don't feel [everything's my fault|I'm to blame for everything], [or anything like that|if that's what you mean]."
    - "<!binge_shame !worthless !drink_causes_harm !drug_causes_harm> I wouldn't say I [carry|feel] [much|a lot of] guilt. [No more than the next person|About the normal amount]."
    - "I wouldn't say guilt or blaming myself is a big part of [this|how I feel]."
    - "<worthless> I don't think much of myself, but it isn't guilt. I don't feel I'm to blame for things."
  past_episodes:
    - "<!old_attempt !had_prescription !had_counselling !past_high> I can't [think of|remember] [an earlier|another] spell [like this|quite like this one]."
    - "<!old_attempt !had_prescription !had_counselling !past_high> This isn't something that [came and went before|I've had before and got over], [as far as I know|that I can remember]."
    - "I've had [hard times|bad patches] before, but not [a spell|a stretch] that was quite the same as this."
    - "I can't [think of|remember] an earlier time that went just the way this has."
    - "<!old_attempt !had_prescription !had_counselling !past_high> Looking back, there's no [earlier|previous] [bout|round] of this that I could point to."
    - "<!old_attempt !had_prescription !had_counselling !past_high> I [don't have|haven't got] a last time to compare this with, [really|to be honest]."
    - "<!old_attempt !had_prescription !had_counselling !past_high> I've [tried to think|thought about] whether I had a spell like this years ago, and [I don't believe I did|nothing comes to mind]."
    - "<old_attempt> There was the time I tried to end my life, years ago. That was very bad, but it wasn't [quite the same as|just like] this."
    - "<had_prescription> There was the bad patch I saw the {gp} about, years ago, but that [felt different from|wasn't the same as] this."
