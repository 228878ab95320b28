# nightmares, on_guard, numb and unreal also occur without a trauma, so their unguarded lines assume none.
findings:
  traumatic_event:
    gist: "went through a terrifying event"
    reflect: "you went through something terrifying"
    asked_by: [trauma, trigger]
    depth: 2
    emotion: anxious
    timing: fixed
    keywords: [terrifying, happened, trauma, frightening, die, through]
    says:
      - "{ordeal_told}, {since} ago. I [really|honestly] thought I was going to die."
      - "[Everything goes back to|All this started with] something that happened {since} ago. {ordeal_told}."
      - "{ordeal_told}. [I don't usually say it out loud.|Sorry, it's hard to say.] I [haven't been the same|haven't been right] since."
      - "{ordeal_told}, and I [didn't think I'd get out of it|thought that was the end of me]. That was {since} ago."
      - "The [worst|most frightening] thing that's ever happened to me was {since} ago. {ordeal_told}."
    says_test:
      - "{ordeal_told}. People tell me I'm lucky to be alive, [and I suppose I am|but it doesn't feel like luck]."
      - "There's me before {ordeal} and me after. {ordeal_told}, and I've never [known fear like it|been so terrified]."
    more:
      - "The whole thing can't have been more than a few minutes. It felt like [an hour|it went on forever]."
      - "It had been [such an ordinary|a completely normal] day until it happened."
      - "I was [very|weirdly] calm straight after. It was later that I started shaking."
      - "People [assume|think] I'm over what happened because [I look fine|there's nothing to see]."
    cue:
      - "Something happened, {since} ago. I [don't really talk about it|find it hard to talk about]."
      - "I was [fine|all right] before... well. Before [what happened|that day]."
      - "Something [really frightening|terrifying] happened to me, and I haven't been the same."
      - "There was one day, {since} ago, that I [nearly didn't come through|was lucky to get through]."
      - "I went through something [bad|horrible] that I [try not to|don't] talk about."
      - "I haven't felt safe since [what happened to me|the day it happened]."
    answers:
      onset: "It happened {since} ago."
      last_time: "It was {since} ago."
      how_often: "It was [just the once|one time]. That was enough."
      how_long: "Minutes, [probably|I'm told]. It felt [much|a lot] longer."
      why: "Wrong place, wrong time. I've [asked myself that|been over that] a lot."
    variants:
      - weight: 3
        gist: "was trapped in a serious car crash"
        keywords: [crash, accident, car, trapped, terrifying, trauma]
        slots: {ordeal: "the crash", ordeal_told: "I was in a bad car crash and got trapped inside", ordeal_sense: "the bang and the glass going", ordeal_reminder: "the sound of brakes", ordeal_place: "that stretch of road"}
        more:
          - "A [van|truck] came across into our lane. I saw it coming and there was [nothing I could do|nowhere to go]."
          - "The car door had to be cut off. A firefighter kept [asking my name|telling me to look at him]."
          - "The radio [kept|carried on] playing the whole time I was trapped. [That's what I remember.|Some stupid ad.]"
          - "I came out of it with [cracked ribs|a broken collarbone] and bruises. Everyone said how lucky I was."
      - weight: 2
        gist: "was attacked and robbed in the street"
        keywords: [attack, attacked, robbed, mugged, street, trauma]
        slots: {ordeal: "the attack", ordeal_told: "I was attacked and robbed on my way home", ordeal_sense: "the footsteps and the ground against my face", ordeal_reminder: "someone running up behind me", ordeal_place: "the street where it happened"}
        more:
          - "There were two attackers. I'd already [handed over|given them] my phone and they [kept going|didn't stop]."
          - "I was [five minutes|two streets] from my own door. I'd walked that way hundreds of times."
          - "I tried to shout and [nothing came out|no sound came]. A woman [walking her dog|at a bus stop] called for help in the end."
          - "The police [never caught anyone|took a statement and that was it]. The ones who did it are still out there somewhere."
      - weight: 2
        gist: "was trapped in a fire"
        keywords: [fire, smoke, trapped, escape, terrifying, trauma]
        slots: {ordeal: "the fire", ordeal_told: "I was caught in a fire at a place I was staying", ordeal_sense: "the heat and the smoke in my throat", ordeal_reminder: "the smell of burning", ordeal_place: "that building"}
        more:
          - "I woke up and the room was [already black|full of smoke]. I couldn't find the door."
          - "I got out on my hands and knees. Someone was [screaming|shouting] on the floor above."
          - "I stood outside in [bare feet|my socks] and watched the window I'd been sleeping under go."
          - "I threw away everything I'd had on. [The smell wouldn't wash out.|It all stank of smoke.]"
      - gist: "was held at gunpoint in a robbery"
        keywords: [robbery, gun, threatened, armed, terrifying, trauma]
        slots: {ordeal: "the robbery", ordeal_told: "I got caught up in a robbery and had a gun pointed at me", ordeal_sense: "the shouting and the cold floor", ordeal_reminder: "a door banging open", ordeal_place: "the place that was robbed"}
        more:
          - "I'd only gone in for [milk|a bottle of water]. The robber made us all lie on the floor."
          - "The robber's hand was shaking. I kept thinking, he's going to do it by accident."
          - "I could [describe|draw you] the robber's shoes exactly. I couldn't tell the police a thing about his face."
          - "The [girl|boy] behind the counter was crying, and I [couldn't move|just lay there]."
      - gist: "nearly drowned in a flood"
        keywords: [flood, water, drowned, swept, terrifying, trauma]
        slots: {ordeal: "the flood", ordeal_told: "I got swept off my feet in a flood and nearly drowned", ordeal_sense: "the cold and the water closing over me", ordeal_reminder: "heavy rain", ordeal_place: "the river"}
        more:
          - "It was only up to my knees, and then [suddenly it wasn't|my legs just went]."
          - "I got hold of a [fence|railing] and hung on until I couldn't feel my hands."
          - "I went under [twice|three times]. I didn't know which way was up."
          - "A [stranger|man I'd never met] pulled me out by my coat. I never got his name."
      - needs: [working]
        gist: "was nearly killed in an accident at work"
        keywords: [accident, work, collapsed, trapped, terrifying, trauma]
        slots: {ordeal: "the accident", ordeal_told: "a ceiling came down on me while I was working and I was pinned under it", ordeal_sense: "the crack and the dust in my mouth", ordeal_reminder: "something heavy being dropped", ordeal_place: "the spot where it happened"}
        more:
          - "There was a [creak|sort of groan], and I looked up. [That's all the warning I got.|Then it was dark.]"
          - "I could hear people calling my name and I couldn't get enough air to answer."
          - "I was told if I'd been one step to the left, [that would've been it|I wouldn't be here]."
          - "I had to fill in a form about it afterwards. There was a [little|tiny] box for what happened."
  flashbacks:
    gist: "relives the event in flashbacks"
    reflect: "it comes back as if it were happening all over again"
    asked_by: [flashbacks]
    depth: 2
    emotion: anxious
    timing: episodes
    keywords: [flashback, back, again, relive, memories, happening]
    says:
      - "What happened comes back, and it's not like remembering. I'm [there|back there], [it's happening again|going through it again]."
      - "I get [flashbacks|what I suppose are flashbacks]. [For a bit|While it lasts] I [don't know|forget] where I really am."
      - "All it takes is {ordeal_reminder} and I'm [right back|straight back] in {ordeal}."
      - "I [keep reliving|relive] {ordeal}. I get {ordeal_sense}, [as real as this room|like it's now]."
      - "The worst [few minutes|moments] of my life [keep replaying|play over again] when I'm wide awake, and my body thinks it's real."
    says_test:
      - "The room [drops away|sort of goes] and I'm in the middle of what happened, [sounds and all|seeing it and hearing it]."
      - "My head [won't file|hasn't filed] that day as the past. It [ambushes me|jumps me], and I go through the whole thing [live|fresh]."
    more:
      - "I had a flashback in the {shop}. Next thing I knew I was [crouched on the floor|gripping a shelf] and someone was asking if I was okay."
      - "I don't relive the whole thing, just the same few seconds. Mostly {ordeal_sense}."
      - "After a flashback I have to [tell myself|say out loud] where I am and what day it is."
      - "My friend {friend} saw me have a flashback once and said I [went grey|just stared] and didn't answer to my name."
    cue:
      - "Some things don't stay in the past [like they should|the way they're meant to]."
      - "I have these moments where I'm [not really here|somewhere else]. Somewhere I don't want to be."
    answers:
      why: "Usually some [sound or smell|little reminder] sets it off. Sometimes I [can't tell what|never find out what]."
      how_long: "[A minute or two|Only a minute or so], I think. I'm [shaky|wrung out] for an hour after."
  nightmares:
    gist: "has nightmares"
    reflect: "you're having frightening dreams"
    asked_by: [nightmares]
    depth: 1
    emotion: anxious
    timing: episodes
    keywords: [nightmares, dreams, dream, night, frightening]
    says:
      - "I [get|have|keep having] [horrible|awful|terrible] nightmares. [They feel completely real.|Really vivid ones.]"
      - "My dreams are [horrible|terrifying]. I'm [trapped|in danger] and I can't [move|get away]."
      - "I've been having nightmares, the kind where you wake up [soaked in sweat|shouting]."
      - "I [keep having|get] the same bad dream, [more or less|with small changes], and it [terrifies me|scares me] every time."
      - "<traumatic_event> I dream about what happened. [Sometimes it's exact, sometimes it's all twisted.|It ends worse in the dream.]"
    says_test:
      - "What I see when I'm asleep is [like a horror film|really frightening]. It takes me a while to [believe|work out] it wasn't real."
      - "I'm [fighting|running] for my life in my dreams, and the sheets are [in a knot|on the floor] by morning."
    more:
      - "In the dream I'm trying to [shout|scream] and nothing comes out."
      - "I have to put the light on after a nightmare and [look round the room|sit on the edge of the bed] for a bit."
      - "The feeling from the dream [hangs around|stays with me] until about lunchtime."
      - "In one nightmare {relative} was there, and I couldn't [get across|get there] to help."
      - "<partner> {partner} says I [thrash around|cry out], and has had to shake me out of it."
    cue:
      - "Being asleep isn't [always|exactly] a rest."
      - "I don't [like|much like] where my head goes once I'm asleep."
    answers:
      why: "I [suppose|guess] it all has to come out somewhere."
      how_long: "I don't know how long the dream is. It's [twenty minutes|a good while] before I've calmed down."
  avoids_reminders:
    gist: "avoids reminders of the event"
    reflect: "you steer clear of anything that reminds you of what happened"
    asked_by: [trauma_avoidance]
    depth: 1
    emotion: anxious
    timing: days
    keywords: [avoid, remind, reminders, away, clear, near]
    says:
      - "I [stay away from|steer clear of] anything that reminds me of what happened. [Places, people, things on the {tv}.|I won't talk about it, either.]"
      - "I [can't|won't] go near {ordeal_place}. I'll go [miles out of my way|the long way round] so I'm not reminded."
      - "If anyone brings up what happened, I [change the subject|leave the room]. I do [everything|all] I can not to think about it."
      - "I [plan|arrange] my days so nothing will remind me of [that day|what I went through]."
      - "There are places I [don't|just won't] go any more, because they [bring it all back|remind me of something bad]."
    says_test:
      - "I've got a [list|map] in my head of everything connected with that day, and I [give it all a wide berth|keep well clear]."
      - "I've [shut the lid on|boxed up] what happened, and I [dodge|duck] whatever might open it."
    more:
      - "Something like what happened came on the {tv} and I [had switched it off|was out of the room] before I knew I'd moved."
      - "There's [a letter|some paperwork] about what happened that I still haven't opened. It's [under a pile of stuff|in a drawer]."
      - "My friend {friend} [tried to ask|asked] me about what happened, really gently, and I started talking about [the weather|what to have for lunch]."
      - "I still haven't been back to {ordeal_place}. I got close once and [turned round|had to turn back]."
    cue:
      - "There are [certain|a few] places I'd rather not go [these days|now]."
      - "I've got [good|very good] at not thinking about [certain things|one particular thing]."
    answers:
      why: "If I let it in, I'm [scared|afraid] I'll [fall apart|never get it out again]."
  on_guard:
    gist: "is jumpy and constantly on guard"
    reflect: "you're always on guard and jump at the least thing"
    asked_by: [hypervigilance]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [jump, jumpy, guard, alert, startle, watching]
    says:
      - "I jump at [everything|the slightest thing]. A door [bangs|shuts] and I'm [out of my seat|halfway across the room]."
      - "I'm [always|constantly] on guard. I [have to|need to] know who's behind me and where the door is."
      - "I'm [so|really] jumpy. I'm [listening out|on the lookout] the whole time, [even at home|wherever I am]."
      - "I can't [let my guard down|stop scanning]. Every little [noise|movement], I have to know what it was."
      - "I [startle|get startled] so easily now. Even [my own phone|the toaster] [makes me jump|does it]."
    says_test:
      - "It's like I'm on [sentry duty|watch] and nobody comes to take over. Any sudden [sound|noise] goes right through me."
      - "My eyes are [everywhere|all over the place] when I walk in somewhere, and I [flinch|nearly hit the ceiling] if anyone comes up on me."
    more:
      - "My friend {friend} tapped me on the shoulder and I [spun round|yelled] so [suddenly|hard] we both got a fright."
      - "I'm on guard wherever I go. I [always|have to] sit with my back to the wall. I'll wait for a different seat if I need to."
      - "Someone dropped [a crate|something] in the {shop} and I ducked. Nobody else even looked up."
      - "I don't wear headphones outside any more. I need to [hear what's around me|be able to hear]."
    answers:
      why: "I [just feel|feel] like I've got to be ready. I don't want to be caught [out|off guard]."
  numb:
    gist: "feels emotionally numb"
    reflect: "you feel numb, cut off from your own feelings"
    asked_by: [emptiness]
    depth: 1
    emotion: sad
    timing: days
    keywords: [numb, nothing, feel, feelings, flat, blank]
    says:
      - "A lot of the time I'm [just numb|numb]. I know I should be feeling something and [it isn't there|nothing comes]."
      - "My feelings [seem to have|have sort of] [switched off|shut down]. [The warm ones especially.|I never used to be like this.]"
      - "I look at people I love and [feel nothing|can't feel it]. [That's a horrible thing to say.|I know it's in there somewhere.]"
      - "I've gone [numb|blank] inside. [Good news or bad|Whatever happens], it [hardly registers|doesn't get through]."
      - "I [feel|go] sort of [dead|frozen] inside, so I [act|put on] whatever I think I'm supposed to feel."
    says_test:
      - "My emotions are like my mouth [after the dentist|after a filling]. I can tell something's touching me and I [can't feel it|don't feel a thing]."
      - "Things that [ought to|should] move me just [bounce off|slide off]. I'm [like a block of wood|like stone]."
    more:
      - "I'm numb even to good things. My friend {friend} told me some [big|really good] news and I had to [remember|tell myself] to smile."
      - "The feelings just don't come. {relative} hugged me and I just [stood there|waited for it to be over]."
      - "I've tried to make myself feel something. I put on a [song|film] that always used to get me, as a test. [Nothing.|Not a flicker.]"
      - "I say love you at the end of a phone call and it's [just words|like reading it off a card]."
    cue:
      - "I don't [react to things|seem to react] the way I used to."
      - "People ask how I feel and I [honestly|really] don't know what to tell them."
    answers:
      why: "Maybe it got [too much|to be too much] and something [tripped|cut out]. I don't know."
  unreal:
    gist: "has spells of feeling detached or unreal"
    reflect: "at times you feel detached, as if things weren't real"
    asked_by: [dissociation]
    depth: 1
    emotion: anxious
    timing: episodes
    keywords: [real, unreal, detached, outside, dream, distant]
    says:
      - "[Sometimes|There are times when] nothing feels real. It's like I'm [in a dream|watching it all on a screen]."
      - "I get these spells where I'm [outside myself|not in my body], [watching myself talk|looking on]."
      - "Everything goes [far away|distant] and [sort of fake|flat]. I know it's real, it just doesn't [feel it|feel that way]."
      - "I [sort of|kind of] [float off|drift out of myself]. My own voice sounds like [somebody else's|it's coming from another room]."
      - "I go detached, like there's [glass|a window] between me and everything."
    says_test:
      - "The world turns into [a film set|scenery] on me, and I'm [a step behind|a few feet back from] my own eyes."
      - "I [come unplugged|disconnect] sometimes. I'm walking and talking, but it doesn't [seem to be|feel like] me doing it."
    more:
      - "I looked at my hands [doing the dishes|on the table] and they didn't [look like mine|seem to belong to me]."
      - "Everything went unreal in the {shop} once. The lights went [too bright|strange] and the people looked like [actors|cardboard]."
      - "The unreal feeling's hard to shake. I [hold something cold|press my feet into the floor] to try and get back. It [sometimes|half] works."
      - "Even people can seem unreal. My friend {friend} was talking and I could see the mouth moving, but it was all [miles off|a long way away]."
    cue:
      - "I get [a strange|this odd] feeling sometimes that I can't [really|easily] put into words."
      - "I'm not always [completely|all the way] here, if that makes sense."
    answers:
      why: "It [seems to come|mostly comes] when things get too much. Like my brain steps out."
      how_long: "[Ten minutes|A few minutes], usually. Sometimes [longer|an hour]."
denials:
  trauma:
    - "I haven't been through [a bad accident or a disaster|a crash, a fire or a disaster], [nothing like that|or anything of that kind]."
    - "<!abused_at_home> There's no one [terrifying|life-or-death] event I could point to."
    - "<!abused_at_home !childhood_abuse> Nothing I'd call [traumatic|a trauma] has happened to me. [I've been lucky that way.|]"
    - "<!abused_at_home !childhood_abuse> I've never been attacked or in a serious accident, or [thought I was about to be killed|anything like that]."
    - "<childhood_abuse> There's what happened when I was a kid, but there's been no accident or disaster since."
    - "<abused_at_home> There's what goes on at home. Apart from that I haven't been in an accident or a disaster."
  flashbacks:
    - "I don't get flashbacks[, nothing like that| or anything|]."
    - "Memories [stay memories|are just memories] for me. I never feel like I'm [back there|living them again]."
    - "I [remember things|think back on things] like anyone, but I don't [relive them|lose track of where I am]."
    - "No memory comes back [as if|like] it's happening again."
  nightmares:
    - "I don't [really get|have] nightmares. [Not since I was a kid.|]"
    - "I [hardly ever|don't usually] remember my dreams, and they're not [bad|frightening] when I do."
    - "Bad dreams [aren't a problem|aren't something I get]."
    - "My dreams are just the usual [nonsense|jumble]. Nothing [scary|frightening]."
  trauma_avoidance:
    - "<!traumatic_event !bereavement !stressor> I don't [avoid|stay away from] things because of what they remind me of."
    - "<!traumatic_event !bereavement !stressor> There's nowhere I [steer clear of|won't go] because of bad memories."
    - "<!traumatic_event !bereavement !stressor> I don't go out of my way to [dodge|avoid] reminders of anything."
    - "I wouldn't say I [arrange|plan] my life around avoiding reminders."
    - "Some things are hard to be reminded of, but I don't [make a point of avoiding|go to great lengths to avoid] places or people over it."
    - "<traumatic_event> I don't like being reminded of what happened, but I don't [avoid things over it|go out of my way to avoid it]."
    - "<bereavement> Reminders of {lost} do hurt, but I don't [avoid|steer clear of] them."
    - "<stressor> I don't like being reminded of {upheaval}, but I don't go far out of my way to avoid it."
  hypervigilance:
    - "I'm not [especially|particularly] jumpy. Noises don't [get to me|startle me] more than anyone else."
    - "I don't [startle easily|jump at things], [not really|I wouldn't say]."
    - "A [loud bang|door slamming] might make me jump, but [only like it would anyone|no more than it ever did]."
    - "<!persecuted !abused_at_home !fears_next_attack> I'm not on guard, [watching the door|looking over my shoulder] or anything like that."
  emptiness:
    - "<!life_stopped> I wouldn't say I feel [numb|empty]. I [do|definitely] feel things."
    - "<!life_stopped> I'm not [numb or hollow|empty or numb] inside. [That's not it.|That's not how I'd put it.]"
    - "My feelings [are all still there|haven't switched off], [for better or worse|whatever they are]."
    - "I don't get that thing of feeling nothing at all."
  dissociation:
    - "Things [always feel|feel] real to me. I don't get that [detached|dreamlike] thing."
    - "I've never felt [outside my body|like I was watching myself], [nothing like that|or anything]."
    - "I don't [float off|go detached] or feel like I'm in a dream."
    - "The world has never [felt|gone] unreal to me."
