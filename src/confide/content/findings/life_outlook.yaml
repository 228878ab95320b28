# How every patient sees their trouble, and what they have to draw on.
findings:
  life_own_view:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [own_view]
    gist: "does not know what to make of it"
    reflect: "you haven't been able to make sense of it yourself"
    says:
      - "I [honestly |]don't know what to make of it all. I was hoping you'd [tell me|have some idea]."
      - "I've tried to [work out|figure out] what's going on with me, and I [can't|don't get anywhere]."
    more:
      - "I looked online, which was a mistake. [It could be anything|Every page says something different]."
      - "One day I think it's nothing, and the next I think it's [really something|serious]."
    variants:
      - {weight: 3, needs: [unwell, "!persecuted", "!special_messages", "!hears_voices"]}
      - weight: 3
        needs: [unwell, "!persecuted", "!special_messages", "!hears_voices"]
        gist: "puts it down to stress"
        reflect: "you put it down to things building up"
        says:
          - "I've been [putting it down to|telling myself it's] stress. Things [building|piling] up."
          - "My [guess|own theory] is it's [just |]stress, and it's [caught up with|got on top of] me."
        more:
          - "I thought it would [pass|sort itself out] if I gave it time."
          - "Mind you, I've been stressed before and [handled it|got through it]. So I don't know."
      - weight: 2
        needs: [unwell, "!persecuted", "!special_messages", "!hears_voices"]
        gist: "thinks they should be able to sort it out alone"
        reflect: "you feel you ought to be able to sort this out by yourself"
        says:
          - "Part of me thinks it's not a real problem and I should [just |][get a grip|sort myself out]."
          - "I [keep thinking|tend to think] it's something I should be able to [fix|handle] myself. Other people have it worse."
        more:
          - "I [nearly|almost] cancelled today. I thought someone else might need the appointment more."
          - "I was [brought up|raised] to [get on with things|deal with things] and not make a fuss."
      - weight: 2
        needs: [unwell, "!persecuted", "!special_messages", "!hears_voices"]
        gist: "suspects that it is a mental health problem"
        reflect: "you've started to wonder whether this is something that needs proper help"
        says:
          - "I think it [might|could] be a [mental health|psychological] thing. I don't know what you'd call it."
          - "I've [started to think|come round to thinking] it's more than a [phase|rough patch], and that I need some help with it."
        more:
          - "I read something [online|in an article] and thought, that's [me|a bit close to home]."
          - "I'm not sure I want a label. But [I'd like to know|it might be a relief]."
      - needs: [persecuted]
        gist: "does not think that they are ill"
        reflect: "you don't see this as something wrong with you"
        says: &not_ill
          - "I don't think I'm ill, if that's what you're [asking|getting at]. [I know what I know|I'm not imagining things]."
          - "Other people seem to think the problem's me. I [don't see it that way|really don't think it is]."
        more: &not_ill_more
          - "People [make up their minds|decide] before I've finished a sentence."
          - "If you were [in my shoes|in my position], you'd [think the same|see it my way]."
      - needs: ["!persecuted", special_messages]
        gist: "does not think that they are ill"
        reflect: "you don't see this as something wrong with you"
        says: *not_ill
        more: *not_ill_more
      - needs: ["!persecuted", "!special_messages", hears_voices]
        gist: "does not think that they are ill"
        reflect: "you don't see this as something wrong with you"
        says: *not_ill
        more: *not_ill_more
      - needs: ["!unwell", "!death_wish", "!hopeless", "!persecuted", "!special_messages", "!hears_voices"]
        gist: "thinks that it is probably ordinary life"
        reflect: "you think it's probably ordinary, and wanted to be sure"
        says:
          - "I think it's [probably|most likely] just life, [really|to be honest]. I wanted to [check|be sure]."
          - "I don't [think|imagine] it's anything serious. I thought it was [worth|sensible] asking, that's all."
        more:
          - "You're always being told to [get things checked|speak to someone] early, so here I am."
          - "If you [tell me|say] it's normal, I'll be [happy with that|glad to hear it]."

  life_course:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [course]
    gist: "says that it has stayed much the same"
    reflect: "it hasn't really shifted either way"
    says:
      - "Things have [stayed|been] [about|much] the same for a while now. [No better, no worse|It doesn't really shift]."
      - "I [keep|go on] expecting things to improve, and they've [just |]stayed where they are."
    more:
      - "If you'd asked me [a couple of weeks ago|the other week] I'd have said [the same|exactly the same]."
      - "I think I've [just |]got more used to it, which isn't the same as better."
    variants:
      - {weight: 3, needs: [unwell, "!intent", "!thoughts_today", "!recent_attempt", "!plan"]}
      - weight: 4
        needs: [unwell]
        gist: "says that it has been getting worse"
        reflect: "it has been getting worse as time goes on"
        says:
          - "Things have been getting worse, [slowly|bit by bit]. [Lately especially|The last couple of weeks especially]."
          - "Things are [worse|harder] now than when it started. It's [crept|built] up on me."
          - "If anything it's [going|heading] the wrong way. [That's partly why I'm here|It's certainly not easing off]."
        more:
          - "At the start I could [put it to one side|work around it]. I can't [now|so much now]."
          - "You don't notice day to day. It's when I [look|think] back that I see it."
      - weight: 3
        needs: [unwell, "!intent", "!thoughts_today", "!recent_attempt", "!plan"]
        gist: "says that it goes up and down"
        reflect: "some stretches are easier than others, but it never quite goes"
        says:
          - "All this goes up and down. Some [weeks|days] are [easier|a bit better], but it never [really|completely] goes."
          - "There's no straight line to it. It [eases|lets up] a little and then it's [back|as bad as ever]."
        more:
          - "Every time it eases I think [that's it over|I've turned a corner], and I haven't."
          - "I've [looked|tried looking] for a pattern and [can't find one|got nowhere]."
      - needs: ["!unwell", "!death_wish", "!hopeless"]
        gist: "says that it has been easing"
        reflect: "it seems to be settling by itself"
        says:
          - "If anything it's [easing|settling] [a bit|a little]. It's [certainly|definitely] not getting worse."
          - "The trouble comes and goes, but [on the whole|overall] I'd say it's [getting better|on the way up]."
        more:
          - "It was [more on my mind|bothering me more] when I made the appointment."
          - "This [last|past] week's been [pretty decent|all right], actually."

  life_what_helps:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [what_helps]
    gist: "finds that getting some air helps a little"
    reflect: "a bit of fresh air helps, at least for a while"
    says:
      - "[Fresh air|Getting some air] helps [a bit|a little], even if it's just [standing at the door|opening a window]."
      - "I feel [slightly|a bit] better for [a few minutes outside|some fresh air]. It doesn't last, but it's something."
    more:
      - "It's [remembering|getting myself] to go outside that's the [problem|hard part]."
      - "Somewhere [quiet|without many people] is best."
    variants:
      - {weight: 3}
      - weight: 3
        gist: "finds that having something to do with their hands helps"
        reflect: "having something simple to do takes the edge off"
        says:
          - "It helps to have something to do with my hands. [Any little job|Something simple] [takes the edge off|will do]."
          - "[Keeping|Being] occupied helps [a bit|a little], [even if it's only|even just] folding laundry."
        more:
          - "Keeping busy only works while I'm [doing it|actually doing something]."
          - "It has to be something [that doesn't take much thought|I can't get wrong]."
      - weight: 3
        needs: ["!anhedonia"]
        gist: "finds that music helps a little"
        reflect: "music gives you a bit of a break from it"
        says:
          - "Music helps [a bit|sometimes]. I put [headphones|my headphones] on and [shut things out|it gives me a break]."
          - "The one thing that [takes the edge off|does anything] is putting [some music|old songs] on."
        more:
          - "It's the same [few|handful of] songs, from when I was [younger|at school]."
          - "I get [maybe|about] half an hour's break out of the music."
      - weight: 2
        needs: ["!withdrawn", "!avoids_people", "!persecuted"]
        gist: "finds that talking with a friend helps"
        reflect: "ordinary talk with a friend helps"
        says:
          - "Talking to my friend {friend} helps. Not about [this|anything serious], just [normal|everyday] stuff."
          - "I [usually|tend to] feel [a bit|a little] better after a [chat|phone call] with my friend {friend}."
        more:
          - "{friend} can talk for [an hour|ages] about nothing, and I [just |]get to listen."
          - "I [never|don't always] feel like calling, but I'm [glad|usually glad] afterwards."
      - weight: 4
        needs: [pet]
        gist: "finds their pet a comfort"
        reflect: "your pet is a real comfort"
        says:
          - "Sitting with {pet} helps. {pet_name} doesn't [ask any questions|need anything explained]."
          - "{pet_name}, {pet}, helps more than anything[, honestly|]. [It's the company|Just being there]."
        more:
          - "{pet_name} [seems to know|can tell] when I'm having a bad day and [comes and sits by me|stays close]."
          - "I [talk|chat] to {pet_name} more than I'd like to admit."

  life_strengths:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [strengths]
    gist: "sees themselves as someone who sticks at things"
    reflect: "you're someone who doesn't give up easily"
    says:
      - "I'm stubborn, if that counts as a strength. I [tend to|usually] stick at things."
      - "I [suppose|guess] I don't give up easily. [That's what I've been told|People have said so], anyway."
    more:
      - "I once spent a whole weekend [putting together|building] a set of shelves with the wrong instructions."
      - "{relative} says I was the same [as a kid|when I was small]."
    variants:
      - {weight: 3, needs: ["!worthless"]}
      - weight: 3
        needs: ["!worthless"]
        gist: "sees themselves as good at looking out for others"
        reflect: "you care about people and look out for them"
        says:
          - "I'm [good|pretty good] with other people's problems. I [listen|can listen]."
          - "I'd say I'm [loyal|a loyal friend]. If someone's in trouble I [want to help|try to be there]."
        more:
          - "When {friend} had a bad year, I was the one who [kept calling|kept checking in]."
          - "People [tell me things|open up to me]. [Strangers, even|They always have]."
      - weight: 2
        needs: ["!worthless"]
        gist: "sees themselves as practical"
        reflect: "you're practical, and good at working things out"
        says:
          - "I'm [practical|a practical person]. Give me something [broken|that needs sorting out] and I'll [usually |]find a way."
          - "I've always been [good|handy] at [figuring|working] things out. [Practical things, I mean|Forms, repairs, that kind of thing]."
        more:
          - "I fixed a washing machine once from [a video|watching a video]."
          - "I'm the one {relative} [calls|asks] when something won't work."
      - weight: 2
        needs: ["!worthless"]
        gist: "counts their sense of humour as a strength"
        reflect: "your sense of humour has got you through things before"
        says:
          - "My sense of humour's [probably|always been] my best [point|thing]. It's [pretty|fairly] dry."
          - "I've always been able to make people laugh. [That's a strength, I suppose|I'd count that as a strength]."
        more:
          - "I gave a speech at {friend}'s birthday [once|years ago] that people still bring up."
          - "Humour's got me through [a few|some] things in the past."
      - needs: [worthless]
        gist: "struggles to name a strength, but has been called kind"
        reflect: "it's easier to say what others see in you than to see it yourself"
        says:
          - "I'm not good at [questions about my strengths|listing my strengths]. My friend {friend} would [probably |]say I'm kind."
          - "Strengths... [nothing's jumping out|I'd have to think]. I've been told I'm [thoughtful|considerate]."
        more:
          - "I remember [birthdays|people's birthdays]. It's not much."
          - "I helped {relative} through a bad time once. [Anyone would have|That was a while ago]."

  life_goals:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [goals]
    gist: "wants to feel like themselves again"
    reflect: "what you want most is to feel like yourself"
    says:
      - "I [just |]want to feel [like myself|normal]. [Nothing amazing|I'm not asking for much]."
      - "I'd like to [have|get through] an ordinary day without all this [getting in the way|taking over]."
    more:
      - "It'd be small things. Getting to the evening and [realising|noticing] it hadn't been a struggle."
      - "I'd like to say I'm fine when {friend} asks, and [mean it|have it be true]."
    variants:
      - {weight: 4, needs: [unwell]}
      - weight: 3
        needs: [unwell, "!persecuted", "!special_messages", "!hears_voices"]
        gist: "wants to understand what is happening"
        reflect: "you want to understand what's going on, and what can be done"
        says:
          - "I'd like to understand what's [going on|happening] with me, and whether anything can be done."
          - "[Mainly|Most of all] I want [someone to explain it|an explanation], and some idea [what to do next|where to start]."
        more:
          - "I can [deal|cope] with most things if I know what they are."
          - "Even leaving with one thing to try would be [something|a start]."
      - weight: 2
        needs: [unwell, "!persecuted", "!special_messages", "!hears_voices"]
        gist: "wants practical ways to manage"
        reflect: "you want something practical that you can use"
        says:
          - "I want [some|a few] practical things I can do when it's bad. [Not just talking|Something I can actually use]."
          - "I'd like to [be able to handle|get a handle on] this myself, if someone [shows|could show] me how."
        more:
          - "I don't expect it to [vanish|go overnight]. Half as bad would do."
          - "If you [write it down for me|give me steps], I'm more likely to do it."
      - weight: 4
        needs: [unwell, young_children]
        gist: "wants to be well for their family"
        reflect: "you want things to be different for your family's sake too"
        says:
          - "I want things to be better for my children's sake, [as much as mine|more than anything]."
          - "I'd like to be [properly|really] there for my children, without all this [in the way|going on]."
        more:
          - "Kids [notice|pick up on] more than you think."
          - "I don't want this to be what my kids remember[ about these years|]."
      - needs: ["!unwell", "!death_wish", "!hopeless"]
        gist: "wants to know that nothing is wrong"
        reflect: "you mainly want to know where you stand"
        says:
          - "I'd [just |]like to know [where I stand|whether it's anything], and maybe get a tip or two."
          - "[Mainly|Really] I want a second opinion. I'm not [after|looking for] anything big."
        more:
          - "I'd like to know what to [watch|look out] for, in case it ever did turn into something."
          - "It's [useful|been good] just saying it out loud."

  life_readiness:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [readiness]
    gist: "is in two minds about making a change"
    reflect: "part of you wants to change things and part of you isn't sure"
    says:
      - "Part of me's ready to [do something|change things] and part of me isn't. [About half and half|Five out of ten, maybe]."
      - "I [go back and forth|keep changing my mind] about doing anything. I want things different, I'm [just |]not sure what it'd take."
    more:
      - "At least I know where I am with how things are[, if that makes sense|]."
      - "If the first step was [small|small enough], I [might|could probably] try it."
    answers: {how_much: "[About a|Maybe a] five out of ten."}
    variants:
      - {weight: 4}
      - weight: 3
        needs: ["!hopeless", "!persecuted", "!special_messages", "!hears_voices", "!restricts_food", "!intent"]
        gist: "feels ready to make a change"
        reflect: "you feel ready to try something"
        says:
          - "I'm ready to [try something|give something a go]. I wouldn't [be here|have come] otherwise."
          - "I'd say I'm [pretty|fairly] ready to make a change. [Eight out of ten|I just need to know where to start]."
        more:
          - "Making the appointment was the [hard|biggest] part, and I've done that."
          - "I could start this week, if it's something [I can fit in|manageable]."
        answers: {how_much: "[About an|Maybe an] eight out of ten."}
      - weight: 3
        needs: [unwell, "!persecuted", "!special_messages", "!hears_voices"]
        gist: "wants to change but doubts that they can"
        reflect: "changing matters to you, but you aren't confident that you can"
        says:
          - "I want to change things. It's whether I [can|could keep it up] that I'm not sure about."
          - "Changing things [matters|is important] to me, a lot. I'm just not [confident|at all sure] I can do it."
        more:
          - "I've [started|tried] things before and [let them slide|not stuck with them] after a week."
          - "It'd help to have someone [checking in|to check in with]."
        answers: {how_much: "Nine out of ten for wanting to. [Maybe|About] three for believing I can."}
      - weight: 1
        gist: "is not yet ready to make a change"
        reflect: "you don't feel ready to commit to anything yet"
        says:
          - "I'm not sure I'm ready to change anything[ yet|]. [I only came to talk|Coming here was about my limit]."
          - "I don't want to [promise|sign up to] anything today. I'll [listen|hear you out], though."
        more:
          - "When people push me I [tend to |]dig my heels in."
          - "I'd [need|want] to go away and think about it first."
        answers: {how_much: "[About a|Maybe a] three out of ten."}

  life_evidence:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [evidence]
    gist: "can half see another way of looking at it"
    reflect: "you can see another side to it, even if it doesn't feel true yet"
    says:
      - "When you put it like that, I [suppose|guess] I haven't got much actual proof. It [just |]feels true at the time."
      - "If my friend {friend} said the same thing, I'd [probably |]say there was another way to look at it. It's [different|harder] when it's me."
      - "There [are|have been] times it hasn't gone that way, [I suppose|now I think about it]. I don't tend to count those."
      - "I can [see|sort of see] there might be another explanation. [I'm not sure I believe it yet|Believing it's another matter]."
      - "Some of it's fact and some of it's [probably|maybe] me filling in the gaps. I [couldn't|can't] tell you how much of each."
      - "[Sitting here|Saying it out loud], it doesn't sound [quite so|as] certain. In the moment I don't [question it|stop to check]."
      - "<persecuted> I know it wouldn't [stand up in court|convince everybody]. I [suppose|guess] I could be wrong about bits of it, but not the main thing."
    more:
      - "I've never [really |]stopped to weigh it up before. I [just |]took it as given."
      - "I believe it a bit less than I did [a minute ago|before you asked]. Only a bit."
    answers:
      how_much: "I still [mostly|more than half] believe it."

  life_protective_factors:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [protective_factors]
    gist: "keeps going for a close relative"
    reflect: "your family is a big part of what keeps you going"
    says:
      - "{relative}, {relative_name}, is [a big part of|most of] what keeps me going."
      - "What keeps me going is family, [I suppose|mostly]. {relative_name} [especially|more than anyone]."
    more:
      - "{relative_name} has [always |]been there, through everything. I [want to do the same|don't forget that]."
      - "{relative_name} sends me [silly|stupid] pictures. It's a small thing, but I [do look at|keep] them."
    variants:
      - {weight: 3}
      - weight: 2
        gist: "keeps going with the help of a friend"
        reflect: "that friendship is something you hold on to"
        says:
          - "My friend {friend} [keeps me going|is what keeps me going], [probably|I think] without knowing it."
          - "I've got one really good friend, {friend}. That's what I [hold|hang] on to."
        more:
          - "{friend} [keeps messaging|gets in touch] whether I answer or not."
          - "We've [always said|been saying for years] we'll take a trip together. We [haven't yet|never have]."
      - weight: 10
        needs: [young_children]
        gist: "keeps going for their family"
        reflect: "being a parent is what keeps you going"
        says:
          - "My [children|kids] keep me going. Being a parent, [really|I mean]. [I'm needed|Somebody needs me]."
          - "I've got {children}. That's [what gets me through|my reason to keep going], [more than anything|when it comes down to it]."
        more:
          - "I want to see how the two of them turn out."
          - "{child} [made|drew] me a card once, and I [keep|still have] it by the bed."
      - weight: 5
        needs: [grown_children]
        gist: "keeps going for their grown-up family"
        reflect: "being a parent still keeps you going"
        says:
          - "My [children|kids] keep me going. You don't stop being a parent [when they grow up|just because they've left home]."
          - "Thinking [about|of] my children is what [gets me through|keeps me going]."
        more:
          - "{child} still [calls|gets in touch] to ask me how to do things."
          - "I want to be [around|there] for whatever {child} does next."
      - weight: 4
        needs: [partner, "!abused_at_home", "!stormy_relationships"]
        gist: "keeps going for their partner"
        reflect: "your partner is a big part of what keeps you going"
        says:
          - "My {partner_word} {partner} keeps me going, [mostly|more than anything]. We've [built|got] a life together."
          - "It's {partner}, my {partner_word}, that I [keep going|carry on] for."
        more:
          - "{partner} has stuck by me through [a lot|all sorts]."
          - "There are things we [always said|said] we'd do, and haven't yet."
      - weight: 3
        needs: [pet]
        gist: "keeps going for their pet"
        reflect: "your pet needs you, and that keeps you going"
        says:
          - "{pet} [keeps me going|gets me through]. {pet_name} [needs|depends on] me."
          - "{pet_name}, {pet}, is what gets me through. Somebody has to [do the feeding|be there]."
        more:
          - "Nobody else knows {pet_name}'s [little ways|routine] like I do."
          - "{pet_name} is [pleased|glad] to see me whatever sort of day it's been."

  life_warning_signs:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [warning_signs]
    gist: "goes quiet when things are getting bad"
    reflect: "going quiet is the sign that things are getting bad"
    says:
      - "When things are getting bad I go quiet. [One-word answers|Short answers], [that kind of thing|that's the giveaway]."
      - "The first sign with me is [usually|probably] that I stop talking. Other people [notice|spot it] before I do."
    more:
      - "I'll see {friend}'s name on my phone and [let it ring|turn it face down]."
      - "It's [usually|mostly] been building for a day or two by then."
    variants:
      - {weight: 3, needs: [unwell]}
      - weight: 2
        needs: [unwell]
        gist: "feels it in their stomach when things are getting bad"
        reflect: "your body tells you first when things are getting bad"
        says:
          - "When things are about to get bad I feel it in my stomach first. [A sort of sinking|It just drops]."
          - "My warning sign's a [heavy|sinking] feeling in my stomach. Then I know I'm in for a bad [time|few hours]."
        more:
          - "I [usually|tend to] ignore the warning and carry on, which doesn't work."
          - "There's [maybe|about] an hour where I could still do something about it."
      - weight: 2
        needs: [unwell]
        gist: "finds that small things feel too big when things are getting bad"
        reflect: "small things feeling too big is your warning sign"
        says:
          - "I know it's getting bad when [tiny|little] things [feel huge|floor me]. [Losing my keys|Spilling something], say."
          - "My warning sign is when something [small|minor] goes wrong and I can't [shrug it off|get past it]."
        more:
          - "It's worse when [it's quiet|I've stopped] and there's nothing to distract me."
          - "I [usually|mostly] only see the signs afterwards. I could [probably |]learn to catch them sooner."
      - needs: ["!unwell", "!death_wish", "!hopeless"]
        gist: "has never been near a crisis"
        reflect: "it has never come near a crisis, and you'd know if it did"
        says:
          - "I've never [got|been] near a crisis, [really|I don't think]. If I stopped answering people, that'd be a sign."
          - "I'm not sure I've got warning signs. I [suppose|guess] I'd [take notice|pay attention] if I couldn't face everyday things."
        more:
          - "{friend} would [tell me|say something] soon enough."
          - "It's [never|not] come to that, so I'm guessing."

  life_crisis_contact:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [crisis_contact]
    gist: "could call a friend in a crisis"
    reflect: "there is a friend you could call if it came to it"
    says:
      - "In an emergency I could call my friend {friend}. [I think|I'm fairly sure] {friend} would pick up, even late."
      - "My friend {friend} is who I'd [call|phone] if I didn't feel safe. The number's [in my phone|saved]."
    more:
      - "{friend} is only [about|maybe] fifteen minutes away. I could [probably |]go there."
      - "I wouldn't know how to start. Maybe just, [can you come over|I'm not doing well]."
    variants:
      - {weight: 3}
      - weight: 3
        gist: "could call a relative in a crisis"
        reflect: "there is someone in the family you could call if it came to it"
        says:
          - "If it came to it I'd call {relative}, {relative_name}."
          - "{relative_name}, {relative}, has always said to [call|phone] any time. I [suppose|guess] that's who I'd try."
        more:
          - "{relative_name} would stay on the phone as long as [it took|I needed]."
          - "I could [probably |]stay with {relative_name} for a few days, if I asked."
      - weight: 4
        needs: [partner, "!abused_at_home", "!stormy_relationships"]
        gist: "could tell their partner in a crisis"
        reflect: "you could go to your partner if it came to it"
        says:
          - "If I didn't feel safe I'd tell my {partner_word} {partner}. [Or|Failing that,] I'd call my friend {friend}."
          - "My {partner_word} {partner} is [right there|the obvious one], in an emergency. I'd [just |]have to actually say something."
        more:
          - "{partner} would [sooner|rather] be woken up than not know."
          - "It might be easier if we [agreed on|had] a word, so I didn't have to explain."
      - weight: 2
        needs: [unwell]
        gist: "would rather call a helpline than someone they know"
        reflect: "in a crisis it might be easier to talk to a stranger"
        says:
          - "In a crisis I'd [rather|sooner] call a helpline than anyone I know. I haven't got a number[, though| saved]."
          - "If I felt unsafe I [might|could maybe] try one of those crisis lines. I wouldn't want to [wake anyone up|bother anyone I know]."
        more:
          - "Texting [would|might] be easier than talking, if they do that."
          - "If you gave me a number I'd put it in my phone[ now|]."
