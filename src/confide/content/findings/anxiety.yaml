findings:
  on_edge:
    gist: "feels anxious and on edge"
    reflect: "you feel anxious and on edge much of the time"
    asked_by: [anxiety]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [anxious, edge, nervous, nerves, uneasy, wound up, anxiety]
    says:
      - "I've been [so|really|very] [anxious|on edge]. I [never feel|can't seem to feel] [calm|settled]."
      - "I feel [nervous|anxious] even when [nothing's happening|there's nothing to be nervous about]. It's [just there|there in the background]."
      - "My nerves are [bad|terrible|in shreds]. I'm [on edge|keyed up] [whatever I'm doing|wherever I am]."
      - "I've got this [knot|churning|fluttery feeling] in my stomach. It's [nerves|anxiety], and it [won't settle|doesn't let up]."
      - "I'm [wound up|anxious] like I'm about to go into [an exam|an interview], [except|only] there isn't one."
      - "<young> My anxiety's [really|so] bad right now. I'm [just|basically] on edge [over nothing|for no reason]."
      - "My {partner_word} {partner} [says|keeps saying] I'm a bundle of nerves, and [it's true|I am]. I feel [so|really] anxious."
    says_test:
      - "I'm [jittery|jangly] inside, like I've had [far too much|a whole pot of] coffee."
      - "I've [forgotten|lost track of] what it's like to feel at ease. There's [always|forever] this [buzz|hum] of nerves."
      - "I go around with butterflies, and [not the nice kind|they don't go]. I'm [so|very] [uneasy|rattled]."
    more:
      - "I was [only|just] [making toast|brushing my teeth] the other day and I noticed my stomach was in knots. [No reason at all|Nothing was happening]."
      - "The anxiety's like that [moment|second] when you [miss a step|can't find your wallet], [only|but] it carries on."
      - "My friend {friend} says I [look|seem] calm. I [nearly laughed|couldn't believe it]. It's all going on [inside|underneath]."
      - "I'm on edge over nothing. Even [waiting to pay|standing in line] at the {shop}, I feel like I'm [late for something|about to be called in]."
      - "Now and then the anxiety [drops|eases] for a minute, and I notice, and [that brings it back|back it comes]."
      - "I feel anxious [now|right now], talking to you. It's nothing [you're doing|you've done]."
    answers:
      how_long: "[Hours|Most of the day], once it's there. It goes up and down [a bit|a little]."
      why: "I [can't always|often can't] pin it on anything. It's like I'm [set too high|stuck on]."
  many_worries:
    gist: "worries about many different things"
    reflect: "you worry about all sorts of things, big and small"
    asked_by: [worry]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [worry, worries, worrying, everything, what if, money, health]
    says:
      - "I worry about [everything|anything and everything]. Money, [my health|being late], {relative}, [things I've no control over|things that haven't happened]."
      - "There's always something I'm worrying about. I [sort out|deal with] one thing and [another takes its place|I'm straight on to the next]."
      - "My head's full of what-ifs. What if [I get ill|the money runs out], what if something [breaks|goes wrong] in the {home}. [Big things, tiny things|All sorts]."
      - "It'd be quicker to tell you what I don't worry about. [Bills|The news], family, [appointments|the weather], [you name it|all of it]."
      - "I worry about [small|silly] things as much as big ones. [A late delivery|An odd noise from the fridge] gets the same treatment as [someone being ill|my whole future]."
      - "<working> I worry about my job, then money, then [my health|my family], then [back to|round to] my job. It's never just one thing."
      - "I worry about {child}, about money, about [the state of the world|getting ill]. [The list goes on|Anything, really]."
    says_test:
      - "Give me any subject and I'll find something to [fret|stew] over. I've got [a whole collection|so many] on the go."
      - "My mind [hops|jumps] from one [possible problem|concern] to another. Health, finances, [other people|the people I love], [the lot|everything]."
      - "I'm forever [imagining|thinking up] ways that things could go wrong, in [every|any] part of my life."
    more:
      - "My worries run away with me. {relative} didn't [pick up|answer] the other day, and within [minutes|ten minutes] I'd got as far as [the hospital|who I'd have to call]."
      - "I can worry about anything. An envelope came that looked official and I'd [lost the roof over my head|gone bankrupt] before I opened it. It was [junk|a leaflet]."
      - "I [worried|was worrying] about today. Whether I'd [be on time|got the right day], what I'd say, what I'd forget to say."
      - "If there's nothing to worry about, I [think|assume] I must have forgotten something, and I [go looking|try to work out what]."
      - "Hardly anything I worry about ever happens. [I know that|I do know that]. It doesn't [help with|count for anything with] the next worry."
    answers:
      how_long: "[Hours|A good few hours] of the day, if you added it up."
      why: "[I suppose|I think] it feels like if I've thought of it first, I'll be [ready|prepared]."
  cannot_stop_worrying:
    gist: "cannot control the worrying"
    reflect: "once the worrying starts, you can't switch it off"
    asked_by: [worry_control]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [stop, control, switch off, worry, worrying, round and round]
    says:
      - "Once I start worrying I can't stop. It [just goes|goes] round and round, [whatever I do|however hard I try]."
      - "I can't [switch|turn] the worrying off. I tell myself [that's enough|to leave it], and [I'm straight back on it|it makes no difference]."
      - "I've got no control over the worry. It [starts|kicks off] by itself and [runs|carries on] as long as it likes."
      - "People say [just don't worry|try not to think about it]. [I would if I could|I've tried], but I can't [put it down|let it go]."
      - "I try to distract myself from worrying and it [doesn't work|never lasts]. My mind [drags me|goes] [right|straight] back."
      - "My {partner_word} {partner} [talks me through|will talk me through] a worry and I agree with every word, and then I [carry on|start again]. I can't stop."
      - "<young> I [just|literally] spiral. One worry [sets off|turns into] another and I can't [get out of it|make it stop]."
    says_test:
      - "When my mind gets hold of a problem, it's like a dog with a bone. I can't [get it to drop it|call it off]."
      - "There are no brakes on my [fretting|worrying]. It [snowballs|picks up speed] and I [just have to wait|get carried along]."
      - "I get stuck on a loop of what-ifs, and [reasoning|arguing] with myself [gets me nowhere|only feeds it]."
    more:
      - "I tried writing the worries [all down|down] so I could leave them on the paper. I just [ended up with a longer list|thought of more]."
      - "I put the {tv} on [to drown the worries out|for distraction] and I [worry|just worry] with the {tv} on."
      - "My friend {friend} [reassures me|tells me it'll be fine] and it works for [a few minutes|about as long as the call]. Then I think, [yes, but|but what if]."
      - "I've [actually|even] said 'stop worrying' out loud, [in the kitchen|in the street]. [Didn't work|It did nothing]."
      - "I get to an answer, and I [think|feel] I'm done, and then I [start from the top|go through it again] to make sure."
    answers:
      how_long: "[An hour or two|Hours], once it gets going."
      why: "Stopping feels [careless|risky]. Like the one thing I don't think through will be the one that [happens|goes wrong]."
  tense:
    gist: "is physically tense and cannot relax"
    reflect: "your body is tense and you can't relax"
    asked_by: [tension]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [tense, tension, relax, tight, shoulders, jaw, muscles]
    says:
      - "I'm [so|really] tense. My shoulders are [up round my ears|like rock] and I can't [get them down|loosen them]."
      - "I can't relax. Even [sitting down|lying down], my whole body's [tight|clenched|braced]."
      - "I [keep finding|notice] my jaw's clenched, and my neck's [stiff|tight] with it. I [don't know how to|can't seem to] [unwind|let go]."
      - "My muscles are [all knotted up|tight all over], [neck and back mostly|especially my neck]. Relaxing [just doesn't happen|is beyond me]."
      - "I hold myself so [tight|stiffly] that I ache. I [try to|tell myself to] relax and [it doesn't last|I tense right back up]."
      - "My {partner_word} {partner} [touched|rubbed] my shoulders and said they were like [concrete|wood]. I'm [so|that] tense, I can't [relax|unwind]."
      - "<working> I get home from {workplace} and I can't [unwind|loosen up]. I'm [just as|still] tense on my days off."
      - "I've been [a bit|more] tense lately, in my neck and shoulders. It takes me [a long time|ages] to relax."
    says_test:
      - "I'm like a coiled spring, physically. Nothing in me ever goes [slack|floppy]."
      - "I feel as if I've been carrying [heavy bags|furniture], just from [gripping|bracing] everything."
      - "My body's [forgotten how to be loose|lost the knack of resting]. I'm [rigid|stiff as a board]."
    more:
      - "<unwell> I tense up without knowing. I look down and my hands are in fists. I've [had|found] nail marks in my palms."
      - "<unwell> I tried a [hot bath|long shower]. I [was|stayed] exactly as tense, [only wet|just warmer]."
      - "The tension gets into my jaw. The dentist asked if I [grind|clench] my teeth. [Apparently it shows|I hadn't said a word]."
      - "By the evening the tension's [crept|gone] up the back of my head, like [a tight hat|a band]."
      - "<unwell> I did one of those relaxation [videos|recordings]. It said let your [shoulders|arms] go soft and I [didn't know how|couldn't work out how]."
      - "<!unwell> The tension's worse on busy days. On a quiet one I [notice it less|can half forget it]."
      - "<!unwell> The tension's not too bad. I [roll my shoulders|have a stretch] and carry on. It doesn't stop me doing anything."
      - "<unwell> The tension sits in my neck. I [catch myself|keep] rubbing my neck without thinking."
    answers:
      why: "I don't know I'm doing it. It's like I'm [bracing|braced] for something."
  restless:
    gist: "is restless and cannot sit still"
    reflect: "you're so restless that it's hard to sit still"
    asked_by: [restlessness]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [restless, still, fidget, pace, pacing, settle, sit]
    says:
      - "I can't sit still. I [sit down|get settled] and [straight away|next thing] I'm up again."
      - "I'm [so|really] restless. I [pace|wander] [around|up and down] the {home} [for no reason|without doing anything]."
      - "I'm [always|forever] fidgeting. My [leg's|foot's] going, or I'm [picking at|fiddling with] something. I can't [keep still|settle]."
      - "I feel like I have to keep moving. Staying in [a chair|one place] is [really uncomfortable|almost unbearable]."
      - "I can't settle. I go from room to room, [picking things up and putting them down|and I can't sit still in any of them]."
      - "My {partner_word} {partner} [keeps telling|tells] me to sit down. I'm [so|that] restless I [can't|just can't] stay put."
      - "<student> I'm so [restless|fidgety] I can hardly sit through a class. I [take|pick] a seat where I can [get up|move]."
    says_test:
      - "I've got ants in my pants, [as they say|basically]. I'm up and down [like a yo-yo|the whole time]."
      - "There's this [itch|urge] in my legs to be [on the move|up and doing], with nowhere to go."
      - "I'm [wearing a track in the floor|wearing out the floor]. Being [stationary|motionless] makes me [squirm|twitchy]."
    more:
      - "I'm too restless to stay in a chair. I [watch|end up watching] the {tv} standing up. [Or from the doorway|Or walking past it]."
      - "<!withdrawn> I fidget without knowing. My friend {friend} put a hand on my knee [the other day|once] because I was shaking the table. I [had no idea|hadn't noticed]."
      - "My hands are always fidgeting. I [shred|tear up] things. [Receipts|Napkins], labels. There's a little pile wherever I've been sitting."
      - "I'm most restless when I have to wait. Waiting rooms are [awful|the worst]. I [read every poster|get up and look out of the window] just to be on my feet."
      - "I [walked|went] round the block [twice|three times] the other night. I felt less restless till I [got back in|sat down]."
    answers:
      how_long: "I can stay sitting for [five or ten minutes|a few minutes], then I have to move."
      why: "It [builds up|gets worse] if I keep still. Moving [lets a bit of it out|takes the edge off]."
  foreboding:
    gist: "feels that something terrible is about to happen"
    reflect: "you keep feeling that something awful is about to happen"
    asked_by: [dread]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [dread, terrible, awful, happen, bad, doom, coming]
    says:
      - "I [keep getting|get] this feeling that something [terrible|awful] is about to happen. I couldn't tell you what."
      - "There's this [dread|sense of dread] hanging over me, like bad news is [on its way|coming]."
      - "I feel like I'm waiting for [a disaster|something to go horribly wrong]. [Nothing's happened|It never comes], but the feeling [stays|doesn't go]."
      - "I get a [sinking|cold, sinking] feeling, and I'm [sure|certain] something [bad|dreadful] is coming."
      - "Even when things are [fine|quiet], I [feel|get the feeling] it's all about to go [badly|terribly] wrong."
      - "My {partner_word} {partner} goes out and I get this [horrible|awful] feeling something [bad|terrible] is going to happen. I get it [at other times too|when we're both home, too]."
      - "<working> I walk into {workplace} [feeling|with this feeling] that something [awful|terrible] is about to happen. It's the same at home."
    says_test:
      - "I'm [always|forever] waiting for the other shoe to drop. I [don't even know|have no idea] what the shoe is."
      - "I have a sense of doom, [dramatic as that sounds|if that's not too dramatic]. As if [catastrophe's|the worst is] just round the corner."
      - "My gut [keeps telling|tells] me today's the day it all [falls apart|goes wrong], with [nothing|no evidence] to back it up."
    more:
      - "I'm always expecting bad news. When the phone [rings|goes], I think, [this is it|here it is]. It's usually [nothing|someone selling something]."
      - "Anything can start the dread off. I heard a siren [the other day|last week] and I was [sure|convinced] it was something to do with me."
      - "The dread got bad the other day. I [rang|called] {relative} just to hear that everything was all right. I [pretended|made out] it was about something else."
      - "The dread's [almost|sometimes] worse on nice days. I think, this is the bit before [it happens|the bad thing]."
      - "The feeling's [right|down] in the pit of my stomach. If it was about something I could [at least check|do something]."
    answers:
      how_long: "It can hang around for [hours|half the day]."
      why: "There's no reason I can [give you|point to]. It [feels|just feels] more like knowing than thinking."
  irritable:
    gist: "is more irritable than usual"
    reflect: "you're snappy, and little things get on your nerves"
    asked_by: [irritability]
    depth: 0
    emotion: angry
    timing: days
    keywords: [irritable, snap, snappy, patience, annoyed, short, temper]
    says:
      - "I'm [so|really] [irritable|snappy]. [Little|Stupid little] things get on my nerves that never used to."
      - "I've got no patience. I [snap at|get short with] people over [nothing|the smallest things]."
      - "[Everything|Everyone] annoys me [lately|at the moment]. I can hear myself being [sharp|snippy] and I [do it anyway|can't help it]."
      - "I've got a [much|far] shorter fuse than I used to. I [bit|nearly bit] my friend {friend}'s head off for asking a [simple|perfectly normal] question."
      - "I'm [grumpy|prickly|touchy] in a way that isn't like me. It takes [hardly anything|next to nothing] to irritate me."
      - "I [keep snapping|snap] at my {partner_word} {partner} over [nothing|tiny things]. I'm [so|just so] irritable."
      - "<young_children> I'm [short|snappy] with {child} over normal kid stuff. I used to have [so much|a lot] more patience."
      - "I've been [a bit|noticeably] more irritable than usual. I [get short with|snap at] people sooner than I'd like."
    says_test:
      - "I'm [like a bear with a sore head|not much fun to be around]. People rub me up the wrong way just by [being there|talking]."
      - "My patience is [down to zero|gone]. I [bristle|get cross] at [the least thing|anything]."
      - "I've been [cranky|crabby], and people have started [tiptoeing round me|choosing their words]."
    more:
      - "I get irritated so easily. Someone was [slow|taking their time] in front of me at the {shop} and I [sighed|muttered something] out loud. They heard."
      - "<unwell> Noises set me off [a lot|too]. [Chewing|Sniffing], [a pen clicking|someone's phone]. I have to leave the room."
      - "<unwell> {relative} asked how I was and I said, 'Why?' [Really sharp|Just like that]. I had to [apologise later|send a message after]."
      - "I swore at [a drawer|the printer|a jar] [yesterday|the other day], that's how short my fuse is."
      - "The snapping's over [quickly|in a minute], and then I think, what was that [for|about]?"
      - "<!unwell !violent_thoughts> It's a sigh or a short answer, [mostly|usually]. I say sorry and it's forgotten."
      - "<!unwell !violent_thoughts> I'm snappier when I'm rushed. On an easy day I'm [fine|good company]."
    answers:
      how_long: "Only [a few minutes|a minute or two] each time. Then it's over."
      why: "I've got nothing [spare|in reserve]. So one more [thing|little thing] is [too much|one too many]."
  panic_attacks:
    gist: "has sudden attacks of panic"
    reflect: "you get sudden waves of terror that take you over"
    asked_by: [panic]
    depth: 0
    emotion: anxious
    timing: episodes
    keywords: [panic, attack, attacks, terror, sudden, wave, fear]
    says:
      - "I get these attacks where I'm suddenly [terrified|absolutely terrified]. It [builds|comes on] so fast, and I [think I'm going to die|feel like I'm losing control]."
      - "I've been having what I [think|suppose] are panic attacks. This [wave|rush] of fear [goes through me|hits me] and I have to get out."
      - "I [get|have] these [episodes|spells] of [pure|sheer] panic. I [really|honestly] believe I'm about to [collapse|die], and then it passes."
      - "Panic [just takes|takes] me over sometimes. It goes from nothing to [the worst fear I've ever felt|total terror] before I can do anything."
      - "I [keep having|have] attacks where everything in me [screams|says] that something's [badly|horribly] wrong. I've never been so [scared|frightened]."
      - "My {partner_word} {partner} has seen me have one of my panic attacks and [nearly called an ambulance|didn't know what to do]. I'm [terrified|out of my mind with fear] while it lasts."
      - "<young> I [get|keep getting] [full-on|really bad] panic attacks. Like, I [actually|genuinely] think I'm dying."
    says_test:
      - "It's as if an alarm goes off in my [whole body|body], full blast, and I'm [scared witless|petrified] until it stops."
      - "I have these [sudden|horrible] [surges|floods] of fright where I [go to pieces|completely lose it]. They [peak|get to their worst] very quickly."
      - "Every so often I'm [gripped|grabbed] by terror, all at once, and I [think|feel] this is the end."
    more:
      - "The first time I had an attack, I had my phone in my hand ready to call an ambulance. I [really|truly] thought that was it."
      - "After an attack I'm [wrung out|like a wet rag]. My legs are [wobbly|like jelly] for ages."
      - "In an attack I [grab|hold on to] whatever's nearest. [A wall|A table], anything. I [can't really|can hardly] speak."
      - "Once I [locked|shut] myself in a bathroom and [sat on the floor|ran the cold water] until the attack was over."
      - "Between attacks I know they pass. In the middle of one I [always|still] think, this one's different."
    answers:
      how_long: "The worst of it's [about ten minutes|ten or fifteen minutes]. It feels [a lot|much] longer."
      why: "I [don't understand|can't work out] why it gets so extreme. My body just [hits the alarm|goes off] and I can't overrule it."
  racing_heart:
    gist: "gets a racing heart and breathlessness"
    reflect: "your heart races and it's hard to get your breath"
    asked_by: [panic_body]
    depth: 0
    emotion: anxious
    timing: episodes
    keywords: [heart, racing, pounding, breath, breathe, chest, palpitations]
    says:
      - "My heart [starts racing|starts pounding|goes really fast] and I can't [get|catch] my breath."
      - "I get times when my heart's [hammering|thumping] and I feel like I can't get enough air, [even when I'm sitting still|and that's without any exercise]."
      - "I get short of breath, and my heart [thumps|pounds] so hard I can [hear it|feel it in my throat]."
      - "My chest goes tight, my heart [speeds up|races], and my breathing goes [all shallow|quick and shallow]. It's [horrible|really unpleasant]."
      - "I can be [standing|keeping] perfectly still and my heart's [going|beating] like I've [run up the stairs|been running]. I'm [out of breath|puffing] with it."
      - "My heart [goes|races] so fast that I had my {partner_word} {partner} feel my pulse. I get [breathless|short of breath] when it happens."
      - "<older> My heart [races|pounds] and I get [breathless|short of breath]. At my age you [do wonder|take notice]."
    says_test:
      - "I get palpitations, [I think they're called|if that's the word], and I end up [gulping|gasping] for air."
      - "My pulse [takes off|goes through the roof] and it's like breathing through a straw."
      - "There's a [banging|drumming] behind my ribs, and my lungs [won't|don't seem to] fill [all the way|right up]."
    more:
      - "I've [looked down and seen|actually seen] my shirt moving, my heart's going so hard."
      - "I [keep trying|try] to take one big breath, and it [won't go all the way in|catches halfway]. I end up yawning to get the air."
      - "When my heart's going I get a bit [light-headed|dizzy], and my [hands|palms] go [damp|clammy]."
      - "I [stop|stand there] with two fingers on my neck, counting my pulse. [That doesn't help|I lose count]."
      - "My heart [settles|slows down] by itself in the end. I [sip some water|open a window] and wait."
    answers:
      how_long: "[Ten minutes or so|Five or ten minutes], and then it [slowly settles|eases off]."
      why: "I [don't know|can't tell] if it's [nerves|stress] or something physical. It [feels|certainly feels] physical."
  attacks_unprovoked:
    gist: "has attacks that come out of the blue"
    reflect: "the attacks come out of nowhere, with nothing to set them off"
    asked_by: [panic_trigger]
    depth: 0
    emotion: anxious
    timing: episodes
    keywords: [blue, nowhere, warning, reason, random, unexpected]
    says:
      - "The attacks come out of [nowhere|the blue]. I can be [watching something|making a sandwich|doing nothing at all] and one just hits."
      - "Nothing sets the attacks off, [that I can see|as far as I can tell]. That's [what's so frightening|the worst part]."
      - "I get no warning before an attack. I'm [fine|perfectly all right], and then I'm not, [for no reason|and nothing's happened]."
      - "I've [looked for|tried to find] a pattern to the attacks and there isn't one. They're [completely|totally] random."
      - "The panic can hit [anywhere|any time], even when I'm [calm|comfortable] at home. There's no [trigger|reason for it]."
      - "I had an attack just sitting with my {partner_word} {partner}, [talking about dinner|not doing anything]. The attacks come out of [nowhere|the blue]."
      - "<working> I've had attacks at {workplace} and I've had them on a quiet day off. They don't [need a reason|seem to need anything to start them]."
    says_test:
      - "There's no rhyme or reason to when the panic [strikes|turns up]. It [ambushes me|catches me completely off guard]."
      - "I [could never|can't] predict an attack. Each one [arrives|starts] [all by itself|of its own accord]."
      - "It's as if someone else has the switch for these attacks and [flicks|presses] it whenever they [like|feel like it]."
    more:
      - "One attack started while I was [pairing socks|rinsing a cup]. I mean, what's frightening about that?"
      - "I kept notes for a while. What I'd eaten, where I was. [None of it matched up|It told me nothing]."
      - "I had an attack in the middle of laughing at something on the {tv}. [That really threw me|I couldn't get over that]."
      - "I've got through [really stressful|difficult] days without an attack, and then had one [tying my shoes|looking for a pen]."
      - "My friend {friend} [keeps asking|asked] what I was thinking about just before an attack. [Nothing|Lunch, probably]."
    answers:
      how_long: "The worst of an attack is [about ten minutes|ten or fifteen minutes]."
      why: "If I knew that, I could do something about it. I [honestly|really] can't find a cause."
  attacks_provoked:
    gist: "has attacks only when facing what they fear"
    reflect: "the attacks only come when you're facing the thing you fear"
    asked_by: [panic_trigger]
    depth: 0
    emotion: anxious
    timing: episodes
    keywords: [sets, trigger, situation, facing, only when, predictable]
    says:
      - "The attacks aren't random. They [only|only ever] come when I'm [facing|up against] the thing I'm [afraid of|scared of]."
      - "I [always know|can always tell] what's set an attack off. It's the same [sort|kind] of situation every time, like having to speak in a group."
      - "There's always a trigger for the panic. If I'm [away from|nowhere near] what [frightens|scares] me, it doesn't happen."
      - "I can see an attack coming. It's when I'm [put in|stuck in] a situation I [dread|can't handle], never out of the blue."
      - "The panic [only|just] happens in certain situations. I could [tell you beforehand|practically predict] which ones."
      - "<fears_judgement> I only get the attacks when [people are looking at me|the attention's on me], or I know it's about to be. Never out of the blue."
      - "<traumatic_event> The attacks come when something [reminds me of|brings back] a particular thing. They don't [just happen|come from nowhere]."
    says_test:
      - "My panic is [pretty|very] predictable. [Particular|Specific] things bring it on, and without them I don't get it."
      - "Each attack has had an obvious cause. I've been [cornered by|face to face with] something I [fear|find frightening]."
      - "I know exactly which buttons [start|set off] an attack. [It takes one of those|One has to be pressed first]."
    more:
      - "The panic starts [building|climbing] as soon as I realise I can't get out of the situation."
      - "Once I'm [away|out of there], the panic [drains off|dies down] fairly quickly."
      - "I've never had an attack just [sitting quietly|pottering about] with nothing to bring it on."
      - "Knowing what sets an attack off [doesn't help|isn't much help]. I [see it coming|know it's coming] and it still happens."
      - "The panic's worse when something's [sprung on me|put in front of me suddenly] and I haven't had time to [brace myself|get ready]."
      - "The kind of situation that sets an attack off is having to speak in a group, or meeting new people."
    answers:
      how_long: "The worst of an attack is [about ten minutes|ten or fifteen minutes], less if I can get away."
      why: "Part of me [treats|reacts to] it as real danger, [whatever I tell myself|even when I know better]."
  fears_next_attack:
    gist: "fears another attack and avoids places in case of one"
    reflect: "you live in fear of the next attack, and stay away from places in case it comes"
    asked_by: [panic_fear]
    depth: 1
    emotion: anxious
    timing: days
    keywords: [another, next, attack, avoid, in case, escape, places]
    says:
      - "I'm [scared|terrified|frightened] of having another attack. I [stay away from|avoid] anywhere I couldn't [get out of quickly|leave easily]."
      - "I'm always waiting for the next attack. I've stopped [taking buses|going anywhere crowded], [just in case|in case it happens there]."
      - "The fear of another attack is [nearly|almost] worse than the attacks. I plan [everything|my whole day] around where I'd be if one came."
      - "I won't go to the {shop} when it's busy, in case I have an attack and can't [get out|escape]. There's a [growing|whole] list of places like that."
      - "Before I go anywhere I think, what if I panic there? And [a lot of the time|often enough] I [don't go|stay home]."
      - "I don't like going [far|anywhere] without my {partner_word} {partner} now, in case I have another attack. I'm [so|really] [scared|afraid] of the next one."
      - "<working> I [dread|am terrified of] having an attack at {workplace}. I [stay|keep] near the door, and I avoid anywhere I'd be stuck."
    says_test:
      - "My map's [shrinking|getting smaller]. Anywhere the panic might [catch|corner] me is off limits."
      - "I [watch|monitor] myself for the first sign of a repeat, and I [won't|refuse to] be anywhere without an escape route."
      - "I live [around|in the shadow of] the chance of it all happening again. [Trains|Cinemas], long lines, I [steer clear|don't risk them]."
    more:
      - "I left a full basket in the {shop} because the line was long and I [felt a flicker of panic|thought an attack might be starting]."
      - "I plan around having an attack. I know where the exits are [everywhere I go|in every building]. It's the first thing I [check|look for]."
      - "I carry a bottle of water [everywhere|at all times]. I don't know what I think it'll do, but I've [gone back|turned round] for it."
      - "I back out of things in case of an attack. My friend {friend} got us tickets for something, and they were in the middle of a row. I [said I was ill|couldn't go]."
      - "It's being stuck I think about. [Collapsing|Going down] somewhere and not being able to get [help|out]."
    cue:
      - "I spend a lot of time [waiting|bracing] for something to happen again."
      - "I have to [think|plan] quite carefully before I go [anywhere|places] now."
      - "There are a few places I [don't really go any more|stay away from now]."
    answers:
      why: "Because the attacks are so [awful|horrible]. I'd do [almost|just about] anything not to have another one."
  fears_judgement:
    gist: "fears being watched and judged"
    reflect: "you're frightened of being judged or making a fool of yourself"
    asked_by: [social_fear]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [judged, judging, embarrassed, people, watching, stupid, fool, attention]
    says:
      - "I'm [terrified|scared] of people judging me. I'm sure they [think|can tell] I'm [stupid|weird|boring]."
      - "I [hate|can't stand] having attention on me. I'm [so|really] afraid I'll [say something stupid|make a fool of myself]."
      - "Around people I'm [scared|frightened] they'll see how nervous I am. That I'll [blush|shake|stumble over my words] and they'll think less of me."
      - "Talking to people I don't know well [frightens|scares] me. I feel like I'm being [marked|sized up], and [failing|coming off badly]."
      - "I get so self-conscious. Even [paying for something|signing my name] with someone watching, I'm [scared|afraid] of [embarrassing myself|looking like an idiot]."
      - "<working> If I have to speak up at {workplace}, I'm [terrified|sick with nerves]. I think everyone's [judging me|thinking what an idiot I am]."
      - "<student> I'm [terrified|so scared] of being asked something in class. Everyone [turning to look|looking at me] and thinking I'm [stupid|an idiot]."
    says_test:
      - "In company I feel like I'm [on stage|under a spotlight] without my lines. What they must think of me [petrifies me|makes me want to disappear]."
      - "My [big|worst] fear is [humiliating myself|being laughed at]. Any conversation could be the one where it happens."
      - "Other people's opinion of me [scares me stiff|frightens the life out of me]. I [assume|expect] it's going to be bad."
    more:
      - "I get so nervous in a group. When people go round saying their names, I [don't hear any of them|miss them all]. I'm [practising|rehearsing] my own."
      - "I blush when people look at me. I can feel the heat [going|creeping] up my neck, and then I'm thinking about that, and [I lose what I was saying|my mind goes blank]."
      - "I won't pick up a full [cup|glass] in front of people, in case my hand [shakes|goes]."
      - "I'm scared of sounding stupid. I [write|jot] down what I'm going to say before a phone call. Including hello."
      - "I know people [probably|most likely] aren't that interested in me. [It doesn't feel like that at the time|That's no help in the moment]."
    cue:
      - "I'm not [at my best|very good] around people. [Even this is a bit hard|This isn't easy, actually]."
      - "I'm [wondering|already wondering] how I'm coming across, [to be honest|actually]."
      - "People [think|tend to think] I'm just quiet. There's [a bit|rather] more to it."
      - "I [hate|can't stand] it when people's eyes are on me."
      - "I spend a lot of time wondering what people [must think|think] of me."
      - "I [rehearsed|went over] how to say hello to you, so I wouldn't sound stupid."
    answers:
      why: "I [feel like|think] it shows, whatever's wrong with me. And once people have seen it, [that's what they'll remember|you can't take it back]."
  avoids_people:
    gist: "avoids social situations out of fear"
    reflect: "nerves make you stay away from people, even when you'd like to go"
    asked_by: [social_avoidance, friends]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [avoid, excuse, social, people, invitations, parties, nerves]
    says:
      - "I avoid [anything social|social things] if I can. I'd like to go, but [my nerves win|I get too nervous] and I make an excuse."
      - "I turn down [invitations|nearly everything], even from friends. Being around people makes me [too|so] [nervous|anxious]."
      - "I [get out of|dodge] anything where I'd have to [talk to people|make conversation]. It's [fear|nerves], not that I don't like them."
      - "<!withdrawn> I can [manage|cope with] my friend {friend} alone, but if there'll be [other people|a group] I [don't go|back out]. I'm too [scared|nervous]."
      - "I go [a long way|out of my way] to avoid people. With [parties|meals out], phone calls, [anything like that|all that], I [lose my nerve|get too scared]."
      - "My {partner_word} {partner} goes to things without me now. I get too [nervous|anxious] about the people, so I [stay home|make an excuse]."
      - "<student> I [skip|stay away from] anything where I'd have to mix, so I've [hardly|barely] got to know anyone. I'm too [nervous|scared]."
    says_test:
      - "I chicken out of [get-togethers|gatherings]. I've got a whole stock of [reasons|white lies] for not being there."
      - "I've [arranged|set up] my life so I [hardly|rarely] have to mix. Company [scares|frightens] me too much."
      - "If there's going to be a room full of people, you won't find me in it. I [want to be|wish I could be], but I [haven't got the nerve|don't dare]."
    more:
      - "I got [dressed up|ready] for my friend {friend}'s birthday, got as far as the door of the place, and [went home|kept walking]."
      - "If I hear a neighbour outside, I wait till they've gone before I [go out|open the door]."
      - "I avoid even small talk. I use the self-checkout at the {shop} even when [it's slower|there's someone free]."
      - "When I cancel I feel [wonderful|so relieved] for about a minute. Then I see the photos [afterwards|the next day]."
      - "If I really can't get out of something social, I [arrive late|find a job to do in the kitchen] and [leave early|slip off without saying goodbye]."
    cue:
      - "I'm [busy|'busy'] a lot when people ask me to things. [Sort of|Well, I say I am]."
      - "I don't get out [as much as I'd like to|much]. It's [complicated|not for lack of being asked]."
      - "I've got [quite|pretty] good at excuses, [put it that way|let's say]."
    answers:
      how_often: "[Nearly|Just about] every time something comes up."
      why: "If I don't go, [nothing can go wrong|I can't mess it up]. It's [a relief|easier] at the time."
  dwells_on_encounters:
    gist: "dreads social events beforehand and replays them afterwards"
    reflect: "you dread seeing people beforehand, and pick over it all afterwards"
    asked_by: [social_fear, worry]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [replay, conversation, said, beforehand, afterwards, dread, going over]
    says:
      - "If I've got to see people, I [dread it|worry about it] way in advance. Then afterwards I go over [everything|every word] I said."
      - "I replay conversations. I [rehearse|practise] them before, and then I [pick them apart|go back through them] after, looking for what I got wrong."
      - "Anything social [hangs over me|gets to me] beforehand, and it's not over when it's over. I [keep cringing at|keep going back to] things I said."
      - "I worry about [meeting people|social things] before they happen, and then I worry about how I came across. [Both ends|Before and after]."
      - "After I've talked to someone I [run|play] it back, thinking, why did I say that? And I'm already dreading the next [time|one]."
      - "<working> I dread [any chat|having to talk to people] at {workplace}, and then I [replay|go over] it all the way home."
      - "Before we see people I'm [dreading it|in a state], and afterwards I keep asking my {partner_word} {partner} if I said anything [odd|wrong]."
    says_test:
      - "I hold a [post-mortem|full inquest] on every bit of small talk. And the run-up to it is [just as bad|no better]."
      - "One invitation in the calendar [spoils|ruins] the days before it, and I spend the days after [wincing|reviewing how I did]."
      - "I script what I'll say to people ahead of time, then [mark|grade] myself on it [later|when I get home]."
    more:
      - "Someone said [enjoy your meal|happy birthday] and I said 'you too'. That was [ages|months] ago and I still think about it."
      - "I [actually|sometimes] make a noise, out loud, when something I said comes back to me. [A sort of groan|Like I've stubbed my toe]."
      - "I [reread|go back and read] messages I've sent, trying to hear how they'd sound to the other person."
      - "I asked my friend {friend} about something I'd said that had been [eating at|bothering] me. {friend} didn't even remember it."
      - "I'll be replaying this conversation [tonight|later on]. I [practised for|rehearsed] it, too."
    answers:
      how_long: "It can be days beforehand, and [a day or two|days] after."
      why: "I [think|suppose] if I find what I did wrong, I won't do it next time. [It never works|It doesn't work like that, though]."
denials:
  anxiety:
    - "I wouldn't [call myself|say I'm] [anxious|on edge], not all day long."
    - "I get nervous when there's a reason, but I don't [go around|walk around] [anxious|keyed up] all day."
    - "<!many_worries !panic_attacks !on_guard !fears_judgement !intrusive_thoughts !sleep_preoccupied> Anxious [isn't|isn't really] [the word I'd use|how I'd describe myself]."
    - "I don't have that [constant|background] [nervous|anxious] feeling [some people get|people talk about]."
    - "<!panic_attacks !fears_judgement !intrusive_thoughts !many_worries !on_guard !foreboding> My nerves are [mostly|generally] [okay|steady enough], in an ordinary day."
    - "Particular things can [get to|rattle] me, but I'm not [on edge|nervy] [as a rule|the whole time]."
  worry:
    - "<!intrusive_thoughts !fears_next_attack !fears_judgement> I'm not [much of a|really a|a big] worrier. Not about everyday things."
    - "I have things on my mind, [like anyone|of course], but I don't [worry|fret] about everything under the sun."
    - "<!intrusive_thoughts !fears_next_attack !fears_judgement> I don't [go looking for|tend to find] things to worry about. [Bills and so on|Day-to-day things] don't [get to|bother] me much."
    - "<!foreboding !on_edge !fears_weight_gain !persecuted !intrusive_thoughts !fears_next_attack !fears_judgement> Worrying [isn't|isn't really] what I'd call my problem. I do [about the normal amount|no more than most people]."
    - "If there's something real to worry about, I'll worry. I don't [have a long list of worries|worry about every little thing]."
    - "<!intrusive_thoughts !fears_next_attack !fears_judgement> I'm not one for [what-ifs|fretting] about [money and health and all that|ordinary things], [on the whole|generally]."
    - "I don't spend my days worrying about everyday things like money, health or family."
  worry_control:
    - "With ordinary worries, I can [usually|mostly] [put them down|set them aside] when I need to."
    - "Everyday worrying doesn't [run away with me|get out of hand]. I can [stop|leave it]."
    - "<!preoccupied !sleep_preoccupied !intrusive_thoughts> If I catch myself fretting, I can [generally|usually] [get on with|turn to] something else."
    - "I don't [spiral|get carried off] from one worry to the next, [as a rule|not really]."
    - "<!preoccupied !sleep_preoccupied !intrusive_thoughts !dwells_on_encounters !fears_next_attack> I don't find it hard to stop or control my worrying, [mostly|on the whole]."
    - "Once I've [done what I can about|thought through] a normal sort of worry, it [tends to go|lets go]."
  tension:
    - "My muscles aren't [especially|particularly] tense. I don't get [stiff|knotted up]."
    - "My [shoulders and neck|muscles] are [fine|okay]. I don't [carry|hold] tension like that."
    - "<!on_edge !on_guard !restless> I can [unwind|relax] [well enough|all right]. [Feet up|A comfortable chair] and the {tv} usually does it."
    - "I haven't noticed myself [clenching|tensing up] or anything. [No more than usual|Not more than anyone]."
    - "Tight muscles [aren't|haven't been] [much of an issue|a problem] for me."
    - "<!on_guard !restless> My body [does|can] let go when I [sit down|stop]. I'm not [all knotted up|wound tight]."
  restlessness:
    - "I can sit still [fine|all right|easily enough]."
    - "I'm not [restless|fidgety], [particularly|really]. I don't [pace or anything|feel I have to keep moving]."
    - "Once I'm in a chair I [can|tend to] stay there [quite happily|without any trouble]."
    - "Keeping still [isn't|has never been] [a problem|hard] for me."
    - "I might [tap my foot|fidget] if I'm kept waiting, but [that's all|nothing more than that]."
    - "I haven't been [pacing|up and down] or [unable to settle|climbing the walls]."
  dread:
    - "<!fears_next_attack !intrusive_thoughts !persecuted> I don't go around [feeling|with a feeling] that something [terrible|awful] is about to happen."
    - "A general sense of [doom|dread] isn't something I [get|have], [really|thankfully]."
    - "<!fears_next_attack !intrusive_thoughts !persecuted> I'm not [waiting for|expecting] [disaster|the sky to fall in] on an ordinary day."
    - "I don't get [that|any] [vague|nameless] feeling of something bad coming."
    - "If I'm [afraid of|dreading] something, I know what it is. I don't get a feeling of doom [that hangs about|for no reason]."
    - "I haven't had that [sinking|ominous] feeling [people describe|you mean], like bad news is on the way."
  panic:
    - "<!racing_heart> I [don't get|haven't been having] panic attacks. Nothing [that sudden|that takes me over like that]."
    - "<!racing_heart> I've heard people [describe|talk about] panic attacks, and [that's not something I get|I don't recognise it]."
    - "<!racing_heart> I haven't had anything I'd call [a panic attack|an attack of panic], [thankfully|I don't think]."
    - "I can get [rattled|flustered], but it doesn't turn into [full-blown|outright] panic."
    - "I don't get sudden [waves|rushes] of [terror|sheer panic]."
    - "I don't get the kind of panic where you [think you're dying|lose control completely]."
    - "<racing_heart> My heart does race, but it doesn't turn into [terror|a full panic]. I wouldn't call it a panic attack."
    - "<racing_heart> There's the pounding heart and the breathing, but I don't [panic|get overwhelmed with fear] when it happens."
  panic_body:
    - "I don't get [spells|bouts] of my heart racing or [not being able to breathe|fighting for breath]."
    - "<!fears_judgement> I get out of breath [running for something|on a steep hill], [like anyone|but that's all]. My heart doesn't [play up|act up]."
    - "I haven't had [palpitations|any trouble with my heart pounding], or [breathlessness|trouble getting my breath]."
    - "My heart and my breathing [seem|feel] [normal|fine] to me."
    - "I don't [really|usually] notice my heartbeat, and my breathing's [okay|all right]."
    - "A racing heart [isn't|hasn't been] [a problem|an issue] for me, and nor has my breathing."
    - "I don't get dizzy spells with a tight chest or a pounding heart."
  panic_trigger:
    - "<!racing_heart !panic_attacks> I don't [really|actually] get panic attacks, so there's nothing to [set off|trigger]."
    - "<!racing_heart !panic_attacks> There aren't any panic attacks to speak of, [out of the blue or otherwise|with a reason or without]."
    - "<!racing_heart !panic_attacks> Panic doesn't [hit|come over] me from nowhere, and there's nothing that [brings it on|sets it off] either."
    - "<!racing_heart !panic_attacks> I don't have panic attacks, so I couldn't [give you|name] a trigger."
    - "<!racing_heart !panic_attacks> I don't get sudden panic attacks, [on my own or around people|anywhere]."
    - "<!panic_attacks> I don't have panic attacks at all, out of the blue or [otherwise|for a reason]."
    - "<racing_heart !panic_attacks> I don't have panic attacks. My heart races, but it doesn't turn into [real|full] panic."
    - "<panic_attacks> I can't see much of a pattern to the attacks. I [couldn't swear|can't tell] whether they're out of the blue or something sets them off."
  panic_fear:
    - "I don't [go around|spend my time] worrying about having a panic attack."
    - "<!attacks_provoked> I don't stay away from [places|anywhere] in case I panic. That's not [how I think|something I do]."
    - "<!attacks_provoked> Fear of a panic attack [doesn't|doesn't ever] decide where I go."
    - "<!on_guard> I'm not [checking for exits|planning escape routes] in case of an attack, [or anything like that|if that's what you mean]."
    - "<!attacks_provoked> The thought of panicking somewhere [isn't on my mind|doesn't really come up] when I [go out|make plans]."
    - "I'm not [waiting for|living in fear of] a panic attack, [really|to be honest]."
    - "<!avoids_people !persecuted !avoids_reminders> I don't avoid crowds, buses or busy places for fear of panicking."
    - "<attacks_provoked> I know what brings the attacks on, so I'm not scared of one coming the rest of the time."
  social_fear:
    - "I'm not [especially|particularly] [afraid|scared] of embarrassing myself in front of people."
    - "I'd be nervous giving a speech, [like most people|like anyone], but ordinary [conversation|talking to people] doesn't make me self-conscious."
    - "I don't worry much about being judged, and I don't [go over|pick apart] what I've said afterwards."
    - "Making a fool of myself [isn't something I fret about|doesn't worry me] [much|more than the next person]."
    - "<!persecuted> I can [chat to|talk to] [a stranger|someone new] without [feeling I'm being marked|getting self-conscious]."
    - "Social nerves [aren't|have never been] [my problem|a big thing for me]."
  social_avoidance:
    - "I don't [get out of|dodge] things because I'm [shy|nervous of people]."
    - "If I [miss|skip] something social, it's not [out of shyness|because I'm scared of mixing]."
    - "Shyness doesn't [keep me at home|stop me going places], [really|as a rule]."
    - "<!withdrawn !persecuted !fears_next_attack> I can [walk into|go into] a room of people [when I need to|if I want to]. Nerves about that don't stop me."
    - "I'm not someone who [hides from|avoids] [parties|get-togethers] for fear of having to talk."
    - "Being nervous of company [isn't|has never been] a reason I'd [turn something down|stay away]."
  irritability:
    - "<!violent_thoughts> I'm no more [irritable|snappy] than [usual|I ever was], [I don't think|as far as I know]."
    - "<!violent_thoughts> My patience is [about the same as ever|holding up]. I'm not snapping at people."
    - "<!violent_thoughts> Things annoy me [now and then|sometimes], but [only the usual things|no more than anyone]."
    - "<!violent_thoughts> Nobody's [told me|said] I've been [short with them|grumpy], and I haven't noticed it."
    - "<!rages> I'm [fairly|pretty] [even-tempered|easy-going] about little things. [That hasn't changed|Always have been]."
    - "I wouldn't say I've been [touchy|short-tempered], [particularly|really]."
    - "<!rages> I don't get irritable or angry more easily than I used to."
