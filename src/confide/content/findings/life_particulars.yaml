# Particulars that every patient can be asked for. They have no variants, so they draw nothing
# from a case's seed; guards fit them to the patient.
findings:
  life_whose_idea:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [whose_idea]
    gist: "said how they came to be here"
    reflect: "it took a nudge, but you were the one who came"
    says:
      - "It had been suggested by [more than one person|a couple of people], and in the end I [decided|agreed] to come. It seemed [about time|better than putting it off again]."
      - "The idea came from other people [first|to begin with]. I [put it off|sat on it] for a while, and then I thought I'd better [come|see someone]."
      - "<unwell> I'd been told I should see someone, and what made me come now is that it [wasn't|isn't] going away by itself."
      - "<unwell> I needed a [nudge|push] from other people to come. I've got mixed feelings about being here, but [waiting hadn't worked|I couldn't keep putting it off]."
      - "<!unwell !death_wish> Other people suggested it, and I [thought|decided] there was no harm in coming. I'd [rather|sooner] ask now than leave it."
    more:
      - "I [nearly|almost] cancelled. I had the phone in my hand."
      - "{relative} was one of the ones who [said something|brought it up]. I [brushed it off|changed the subject] the first time."
      - "Nobody's forcing me. I [could have|suppose I could have] stayed away."
    answers:
      why: "I'd been told I [wasn't|didn't seem] myself, and I [ran out of|had no more] reasons to put it off."

  life_hardest_part:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [hardest_part]
    gist: "said what has been hardest"
    reflect: "that has been the hardest part for you"
    says:
      - "<unwell> The [hardest|worst] part is [acting normal|saying I'm fine] when people ask, and not knowing [when|if] this is going to end."
      - "<unwell> What [bothers me|gets to me] most is starting each day hoping it'll be different, and it isn't. After {since} that [wears|grinds] you down."
      - "<!unwell> The hardest part is [not knowing|wondering] what to make of it, and whether I should be doing something about it."
      - "<!unwell !death_wish !abused_at_home !violent_thoughts !stressor !low_mood> None of it's [terrible|unbearable]. What bothers me most is [just |]not being quite at my best."
      - "<low_mood> The [hardest|worst] part is the low mood being there [day after day|when I wake up and still there at night]."
      - "<panic_attacks> The attacks are the [hardest|worst] part. In the middle of one I [really|honestly] think I'm dying."
      - "<many_worries> The [hardest|worst] part is that there's always another worry [waiting|lined up]."
      - "<fears_judgement> The [hardest|worst] part is feeling that everyone can see how nervous I am."
      - "<rituals> The [hardest|worst] part is knowing the rituals make no sense and [doing them anyway|still having to do them]."
      - "<flashbacks> The flashbacks are the [hardest|worst] part. It's never [allowed to be|properly] over."
      - "<bereavement> The hardest part is [all the ordinary days|just getting through an ordinary day] without {lost_name}."
      - "<stressor> The hardest part has been {upheaval}, and having [no say in it|no control over any of it]."
      - "<hears_voices> The [hardest|worst] part is the voices. I never get any [privacy|peace]."
      - "<persecuted> The [hardest|worst] part is not knowing what the people watching me will do, and [not being believed|nobody believing me]."
      - "<heavy_drinking> The hardest part is [admitting|facing] how much I'm drinking."
      - "<regular_drug_use> The hardest part is keeping the {drug} [quiet|hidden] from everyone."
      - "<binges> The [hardest|worst] part is starting to eat and not being able to stop."
      - "<restricts_food> The hardest part is that the rules about food never [let up|give me a day off]."
      - "<mood_swings> The hardest part is never knowing how I'll [be|feel] in an hour."
      - "<slow_to_sleep> The nights are the [hardest|worst] part, lying there [knowing the time's going|wide awake]."
      - "<abused_at_home> The [hardest|worst] part is being frightened in my own home."
      - "<!worse_mornings> The hardest time of day is the evening, when I stop and there's [nothing to distract me|time to think]."
      - "<worse_mornings> The hardest time of day is the morning, [getting out of bed|just after I wake], with the whole day still to go."
      - "<fatigue> The hardest part is the tiredness. The worst time of day is mid-afternoon, when I [run out|flag] with hours still to go."
      - "<broken_sleep> The hardest part is being awake at [three|four] in the morning, knowing I've got the day to get through."
      - "<anhedonia> The hardest part is [sitting through|trying] {hobby} and getting nothing from it."
      - "<poor_concentration> The hardest part is losing track when someone's talking to me, and having to [ask again|bluff]."
      - "<irritable> The hardest part is snapping at someone who's done nothing, and seeing their face."
      - "<on_edge> The hardest part is the knot in my stomach, even when I'm [just sitting down|somewhere I should feel fine]."
      - "<tense> The hardest part is sitting down at the end of the day and still not being able to [loosen up|relax]."
      - "<racing_heart> The hardest part is when my heart takes off and I can't get my breath."
      - "<dwells_on_encounters> The hardest part is the hours after I've seen people, going over every word I said."
      - "<on_guard> The hardest part is never being off duty. I can't [sit|stand] anywhere without checking who's behind me."
      - "<withdrawn> The hardest part is seeing a message from {friend} and [not answering it|leaving it]."
      - "<work_trouble> The hardest part is watching my work slip, and knowing [people can see it|it's been noticed]."
      - "<impaired> The hardest part is the [letters and errands|ordinary jobs] piling up while I look at them."
      - "<jumbled_thoughts> The hardest part is starting to say something and it, the end's not there."
      - "<oversleeping> The hardest part is getting out of bed, and finding half the day's gone."
      - "<weight_gain> The hardest part is getting dressed and finding [one more thing|something else] doesn't fit."
    more:
      - "It's hard to explain to anyone, because there's [nothing much|not a lot] to see."
      - "I keep thinking I should be able to [sort it out|deal with it] by myself."
      - "<unwell> I could [manage|put up with] one bad day. It's having one after another."
    answers:
      why: "Because I [can't just decide|don't know how] to make it different, [I suppose|I think]."

  life_before:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [before]
    gist: "described how they were before"
    reflect: "you were more yourself before all this"
    says:
      - "<unwell> Before all this I'd [get up and get on with the day|make plans and not think twice], and I had room in my head for {hobby}. Now [ordinary things take effort|this gets in first]."
      - "<unwell !mood_swings !fears_abandonment !stormy_relationships !unstable_identity !empty !rages !impulsive> I was [all right|well enough] before this began. I'd [chat|joke] with {relative} and mean it, and a bad day was gone by the next morning. Now it [carries over|stays with me]."
      - "<unwell !mood_swings !fears_abandonment !stormy_relationships !unstable_identity !empty !rages !impulsive> My usual self is [fairly|pretty] steady. What's different is that I used to get through a day without [having to think about it|all this effort]."
      - "<mood_swings> I've always felt things [strongly|more than other people], so I was never exactly calm. But I [managed|coped] better before."
      - "<!unwell> I was [fine|all right] before, [just my usual self|going along as normal]. I had a bit more [slack in the day|time and patience for things] than I do now."
      - "<!unwell !death_wish !low_mood !abused_at_home !violent_thoughts> I felt well before, and I'm not so [very|terribly] different now. [Just a bit off my best|Only a bit out of sorts]."
      - "<low_mood> I used to be [fairly|pretty] cheerful. I'd laugh at things. Now I'm low and [quiet|heavy] for most of the day."
      - "<anhedonia> I used to look forward to {hobby} all week. The difference is that now I [don't care if it happens|get nothing from it]."
      - "<fatigue> I used to [get through a full day|keep going all day] and have something left. Now I'm tired by [lunchtime|the afternoon]."
      - "<slow_to_sleep> I used to be asleep [in ten minutes|as soon as the light was off]. Now it takes {sleep_latency}."
      - "<broken_sleep> I used to sleep right through and [wake up ready for the day|never think about it]. Now I'm awake in the small hours."
      - "<oversleeping> I used to be up [with the alarm|and about in the morning]. Now I sleep {sleep_hours} hours and want more."
      - "<poor_concentration> I used to be [sharp|on the ball]. I could read a page once and know what it said, and now I can't."
      - "<irritable> I used to be the patient one. Things that [I'd have laughed off|never bothered me] make me snap now."
      - "<on_edge> I used to be able to sit and feel [calm|settled]. Now my stomach's [in a knot|churning] over nothing."
      - "<many_worries> I used to worry about one thing, deal with it, and stop. Now there's [always a next one|a whole line of them]."
      - "<tense> I used to [flop down|put my feet up] in the evening and go loose. Now my shoulders stay tight."
      - "<panic_attacks> Before the attacks I'd go [anywhere|out] without a thought. I never used to be scared of my own body."
      - "<racing_heart> I never used to notice my heart at all. Now I [keep an ear out for it|stop and feel my pulse]."
      - "<dwells_on_encounters> I used to have a conversation and [forget about it|leave it there]. Now I go over it for days."
      - "<on_guard> I used to sit anywhere and [not notice|hardly hear] a door bang. Now I jump, and I watch everyone."
      - "<withdrawn> I used to see {friend} most weeks, and I'd be the one who called. Now I [put it off|keep to myself]."
      - "<work_trouble> I used to be [reliable|on top of my work], with things done on time. Now I'm behind and making mistakes."
      - "<impaired> I used to open my letters and [keep appointments|get errands done] without thinking. Now it all piles up."
      - "<jumbled_thoughts> My thoughts used to go in a line. I could start a sentence and, and get to the end of it."
      - "<weight_gain> My weight was steady for years, and my clothes fitted. [That's the change people can see|That's the obvious difference]."
      - "<overwhelmed> I used to be the one who coped. Before {upheaval}, a setback would bother me for a day or two and that was it."
      - "<preoccupied> Before {upheaval} I had all sorts of things on my mind. Now there's only the one."
    more:
      - "I [didn't think|never thought] about how I was doing, which I suppose is the point."
      - "I had more [room|time] in my head for things like {hobby}."
      - "{relative} would [probably|most likely] say I was easier company."
    answers:
      why: "I [just|simply] didn't have all this to deal with then."

  life_which_first:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [which_first]
    gist: "said what came first"
    reflect: "it is hard to put it all in order"
    says:
      - "Once things started going wrong, the problems came [close together|more or less together]. I couldn't [swear|tell you] which of them was first."
      - "<!stressor !bereavement !traumatic_event> It all started at about the same time, as far as I can tell. I [can't|couldn't] say one came before the other."
      - "<!stressor !bereavement !traumatic_event> Neither was [clearly|obviously] first. They [crept up|came on] together, and I think each makes the other worse."
      - "<stressor> {upheaval} came first. [The rest|Everything else] started after that, [within a week or two|pretty soon after]."
      - "<stressor> It all began after {upheaval}, not before. I was [managing|getting by] until then."
      - "<bereavement> Losing {lost} came first. I wasn't like this before {lost_name} died."
      - "<bereavement> It all began after {lost} died, not before. The rest [followed|came] from there."
      - "<traumatic_event> {ordeal} came first. [The rest|Everything else] started after that happened."
      - "<traumatic_event> It all began after {ordeal}, not before. I was [managing|getting by] until then."
    more:
      - "I wasn't keeping track at the time. You [don't|never] know it's the start of something."
      - "By the time I [noticed|stopped and looked], it was all there."
      - "<suicidal_thoughts> The thoughts of ending my life came later than the rest. I'm sure of that much."
    answers:
      why: "I'm only going by memory, and it's [all run together|a bit of a blur]."

  life_night_thoughts:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [night_thoughts]
    gist: "said what goes through their mind at night"
    reflect: "your mind keeps ticking over at night"
    says:
      - "When I'm lying there, [bits of the day|things from the day] go through my mind, and whatever I've got to do tomorrow."
      - "<!slow_to_sleep !broken_sleep !sleep_preoccupied !nightmares !death_wish !many_worries !preoccupied !rituals> Not much goes through my mind in bed. [A few bits from the day|A bit about tomorrow], and then I'm asleep."
      - "<!slow_to_sleep !broken_sleep !sleep_preoccupied> I'm not lying awake for long, [as a rule|usually]. It's whatever was on my mind that evening, until I drop off."
      - "<slow_to_sleep> I lie awake going over the day, what I said, what I didn't get done. My mind [just keeps ticking over|won't go quiet]."
      - "<broken_sleep> When I'm lying awake I think about whatever's been bothering me. It all [looks|seems] worse at that hour."
      - "<sleep_preoccupied> I lie awake thinking about how late it's getting, and how I'll [manage|cope] tomorrow."
      - "<many_worries> Lying there, my mind goes through everything that could go wrong, [one thing after another|one by one]."
      - "<preoccupied> At night my mind goes [straight |]back to {upheaval}, and round and round it."
      - "<bereavement> Lying there at night I think about {lost_name}, [mostly|more than anything]."
      - "<dwells_on_encounters> I lie there replaying conversations, and [wincing at|picking apart] what I said."
      - "<suicidal_thoughts> Lying there at night is when the thoughts of ending it [tend to|can] come."
    more:
      - "It [jumps|hops] from one thing to another. Half of it I can't remember in the morning."
      - "I never [solve|settle] anything at that time of night."
    answers:
      why: "It's the first time all day there's nothing else [going on|to distract me], I suppose."

  life_sleep_aids:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [sleep_aids]
    gist: "takes no sleeping pills"
    says:
      - "I don't take sleeping pills, [prescribed or over the counter|from the {gp} or the pharmacy]. No melatonin or herbal things[ either|]."
      - "I [haven't got|don't have] any medicine for sleep. [No pills, no melatonin|No sleeping pills], nothing from the pharmacy."
      - "<!heavy_drinking !regular_drug_use> I don't take anything to help me sleep. No pills, and I don't use [a drink|alcohol] for it."
      - "<!slow_to_sleep !broken_sleep !sleep_preoccupied !nightmares !heavy_drinking !regular_drug_use> I don't [need|take] anything to help me sleep. I [drop off|get there] by myself."
      - "<slow_to_sleep> I've [looked at|wondered about] the sleeping pills you can buy, but I haven't taken any."
      - "<heavy_drinking> I don't take sleeping pills. I've had a drink by bedtime, [if that counts|and I suppose that's part of it]."
      - "<regular_drug_use> No sleeping pills. There's the {drug}, but that's not [really |]for sleep."
    more:
      - "I'd be [wary|nervous] of getting so I couldn't do without sleeping pills."
      - "{friend} tried sleeping pills once and was [groggy|half asleep] until lunchtime."
    answers:
      why: "I [don't like|have never liked] the idea of needing a pill for it."

  life_given_up:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [given_up]
    gist: "said whether they have given anything up"
    says:
      - "<unwell> I never sat down and decided to give anything up. But all this takes up [time|room] that other things used to have."
      - "<!unwell> I haven't [set out|decided] to give anything up. Some weeks I [do|get round to] less than others."
      - "<!anhedonia !withdrawn !impaired !avoids_people !fears_next_attack !avoids_reminders !rituals_take_hours !heavy_drinking !regular_drug_use !restricts_food !persecuted !life_stopped !sleep_preoccupied !fatigue> I haven't given anything up. I still [make time for|keep up with] {hobby}[ when I can|]."
      - "<anhedonia> I've [more or less|pretty much] given up {hobby}. It [just |]stopped being worth the bother."
      - "<withdrawn> Seeing people is the main thing I've given up. I [keep saying no|just stopped going]."
      - "<impaired> I've given up most of the extras. I [hardly|barely] bother with {hobby} now."
      - "<avoids_people> I've given up [most things|nearly anything] with a group in it. Parties, meals out."
      - "<fears_next_attack> I've given up buses and trains[, pretty much|], and anywhere I can't get straight out of."
      - "<rituals_take_hours> I've given up a lot of {hobby}. The rituals [take|eat up] the time."
      - "<heavy_drinking> I've given up my evenings to the drinking, [really|if I'm honest]. It takes from about six until bed, and then the morning's slow."
      - "<regular_drug_use> I spend a good part of the day on the {drug}, getting it, using it or getting over it. Other things have [had to fit round it|been given up for it]."
    more:
      - "It's not something I've [added up|sat and counted]. You [only notice|notice] when somebody asks."
      - "<unwell> I [tell myself|keep saying] I'll have more time for things once this is sorted out."
      - "<!unwell> {friend} [asks|asked] what I've been up to, and I [have|had] to think."
    answers:
      why: "There's only so much [of me to go round|time in the day], I suppose."

  life_faints:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [faints]
    gist: "has had no faints, fits or serious head injuries"
    says:
      - "I've never fainted or collapsed. No fits or head injuries[ either|, for that matter]."
      - "I've never had a fit or a seizure[ of any kind|]. I haven't fainted or been knocked out, either."
      - "I've never had a [serious|real] head injury or been knocked out by a blow, and I've had no faints or seizures."
      - "<!drink_causes_harm !heavy_drinking !regular_drug_use> I've never passed out or had a blackout. No fits, and no [bad |]blows to the head."
      - "<underweight> I go dizzy when I stand up, but I haven't actually fainted. No fits or head injuries."
      - "<purges> I get light-headed after throwing up, but I've never fainted or had a fit. No head injuries."
      - "<racing_heart> I get dizzy when my heart races, but I've never [actually |]fainted. No fits or head injuries."
      - "<alcohol_withdrawal> I get the shakes without a drink, but I've never had a fit or a seizure. I've never gone much more than a day, though."
      - "<drink_causes_harm> I've had falls and blackouts when I've been drinking. I don't think I hit my head, and I've never fainted or had a fit."
      - "<!drink_causes_harm !underweight !purges !racing_heart> Nothing like that has ever happened to me[, luckily|]."
      - "<!drink_causes_harm !underweight !purges !racing_heart> I've never had anything [like that|of that kind], [that I know of|as far as I know]."
      - "<!drink_causes_harm !underweight !purges !racing_heart> I can't think of a time anything like that's happened, and I [think|expect] I'd remember."
      - "<!drink_causes_harm !underweight !purges !racing_heart> I've been [spared|lucky with] all that. It's never happened to me."
      - "<!drink_causes_harm !underweight !purges !racing_heart> None of that's ever been [a problem|an issue] for me."
      - "<!drink_causes_harm> I've never had anything as [serious|dramatic] as that."
      - "<!drink_causes_harm> I've never [actually |]keeled over, or anything of that [sort|kind]."
      - "I've never had to see a doctor for anything like that."
      - "There's nothing of that [sort|kind] in my medical [history|records]."
    more:
      - "Nobody's ever [said anything about|mentioned] epilepsy, and I've never needed a brain scan."
      - "I saw someone faint in the {shop} once. It's never been me."
    answers:
      why: "I [don't know|couldn't tell you]. [Luck, I suppose|It's just never happened]."

  life_temperament:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [temperament]
    gist: "described what they were like as a child"
    says:
      - "As a child I could get nervous about [new things|a test or a new class], but it was nothing like this. Nobody thought it needed looking into."
      - "<!fears_judgement !many_worries !on_edge !childhood_abuse !mood_swings !fears_abandonment> I wasn't [especially|particularly] shy or anxious as a child. I was a [fairly|pretty] ordinary kid, in myself."
      - "<!fears_judgement !many_worries !childhood_abuse !mood_swings !rages !impulsive> I was a [fairly|pretty] quiet kid until I knew you, but I wouldn't say shy, or a worrier."
      - "<fears_judgement> I was always on the shy side as a child. I [hated|dreaded] reading out in class, but it didn't run my life then."
      - "<fears_judgement> I was a shy kid, anxious around people I didn't know. It's [much|a lot] worse now than when I was younger."
      - "<many_worries> I was a bit of a worrier even as a child. It [never took|didn't take] over like this."
      - "<mood_swings> I was a sensitive child. Everything [hit me hard|was the end of the world], even when I was young."
      - "<childhood_abuse> I was a quiet, [watchful|careful] child. I had to be."
    more:
      - "I had one or two [good|close] friends, [rather than|not] a big crowd."
      - "I could [keep myself busy|amuse myself] for hours with [drawing|some little project]."
    answers:
      why: "I [suppose|guess] it's partly how you're made and partly what's around you."

  life_home_life:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [home_life]
    gist: "said how things are at home"
    says:
      - "<partner> I live with {partner}, and things at home depend on the day. We have [better and worse ones|easier ones and harder ones]."
      - "<partner !abused_at_home !stormy_relationships !rages !drink_causes_harm !drug_causes_harm !stressor> Things at home are [all right|okay], on the whole. I live with my {partner_word} {partner}, and we get along."
      - "<partner unwell !abused_at_home !stormy_relationships !rages> {partner} and I live together, and things are a bit strained, with all this. We're [still on the same side|not falling apart], though."
      - "<partner !unwell !abused_at_home !stormy_relationships !rages !stressor> {partner} and I live together, and we're [fine|all right]. We have our moments, [like anyone|nothing serious]."
      - "<partner stormy_relationships !abused_at_home> Living with {partner} is [up and down|all or nothing]. It's wonderful at home or it's awful."
      - "<abused_at_home> Things at home are bad. I live with {partner}, and I'm [always|forever] watching for the next bad mood."
      - "<alone> It's just me at home, so there's nobody to [fall out with|get on with or not]. It can be a long evening."
      - "<alone> I live on my own, so things at home are [however I am that day|whatever I make them]."
      - "<housemate> Things at home are [all right|okay]. I share with {housemate}, and we [mostly |]keep out of each other's way."
      - "<with_parents> Things at home are [all right|okay], mostly. Living with family, you get on each other's nerves [a bit|at times]."
      - "<young_children !partner> Home's [busy|full on], being the only parent there. The kids and I [get along|are close], though."
      - "<!partner !alone !housemate !with_parents !young_children> Things at home are [much|about] the same as ever. There's nobody I'm at odds with there."
    more:
      - "Evenings are [mostly|usually] the {tv} on and not a lot else."
      - "<young_children> A lot of it [revolves around|is about] the kids. Meals, bedtime, finding shoes."
      - "<!alone> I don't [talk|say] much about all this at home."
    answers:
      why: "It's [just |]how things have [ended up|turned out], I suppose. I haven't stood back and looked at it."

  life_why_not_told:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [why_not_told]
    gist: "finds it hard to tell people"
    reflect: "it's hard to know how to start, or how they'd take it"
    says:
      - "What makes it hard is not knowing how to start. And I [don't want|would hate] to be looked at differently afterwards."
      - "I'm [afraid|scared] that if I told them, it'd change how they see me. Once it's said you can't take it back."
      - "<!abused_at_home> I don't want to worry them. They'd [probably|most likely] be kind about it, and then I'd feel [like a burden|bad for putting it on them]."
      - "<!abused_at_home !persecuted> If I told them, I think they'd be upset, and ask why I hadn't said sooner. I [can't face|keep putting off] that conversation."
      - "<abused_at_home> I'm [scared|frightened] it would get back to {partner}. That's what stops me telling anyone."
      - "<persecuted> I don't think I'd be believed. And you don't know who they'd [repeat it to|pass it on to]."
    more:
      - "I've had the first sentence ready [a few times|more than once], and then talked about something else."
      - "There's never a good moment. Either it's a nice day and I don't want to spoil it, or it isn't."
    answers:
      why: "Saying it to someone who knows me would make it [real|more real], I think."

  life_would_tell:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [would_tell]
    gist: "might tell someone they trust"
    reflect: "you might be able to tell someone, with a bit of help"
    says:
      - "I could [maybe|probably] tell one person, if it's someone I feel safe with. I'd need to [pick my moment|work out how to start]."
      - "<!abused_at_home> I could try telling them. [Not everything at once|Maybe not all of it], but I could make a start."
      - "<!abused_at_home> I'd [consider|think about] telling them, [yes|honestly]. It'd help if we worked out what I'd say."
      - "<!abused_at_home !persecuted> I think I could tell them. I [won't enjoy it|don't look forward to it], but it's probably better that they know."
      - "<abused_at_home> I couldn't tell {partner}, it wouldn't be safe. I could [maybe|probably] tell {relative}."
    more:
      - "It might be easier to [send a message|write it down] first, so I can't back out."
      - "My friend {friend} or {relative} would be the [easiest|ones] to start with."
      - "I'd want it to be [just the two of us|somewhere private], with no rush."
    answers:
      why: "Keeping it to myself hasn't [helped|got me very far], I suppose."

  life_company:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [company]
    gist: "said who is with them today"
    says:
      - "<alone> Nobody's with me right now, and I'll be [alone|on my own] tonight too. I live by myself."
      - "<alone> I'm on my own today. There's [nobody|no one] at home tonight either, unless I [asked|called] someone."
      - "<partner> I'm on my own right now. My {partner_word} {partner} will be home tonight, though I'll be alone for some of the time."
      - "<partner> Nobody's with me for this. {partner} should be [home|in] later tonight."
      - "<housemate> I'm by myself right now. {housemate} might be home tonight, but we keep different hours."
      - "<with_parents> Nobody's with me right now. There'll be family at home tonight, though I'm [mostly|usually] alone in my room."
      - "<young_children !partner> I'm on my own right now. Tonight I'll have the kids at home, but no other adult."
      - "<!alone !partner !housemate !with_parents !young_children> Nobody's with me right now, and I haven't arranged to be with anyone tonight."
    more:
      - "I didn't [think to ask|ask] anyone to be with me for this."
      - "My friend {friend} isn't far away, if I [needed|wanted] someone."
    answers:
      why: "I [thought|felt] I'd talk more freely on my own."

  life_help_wanted:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [help_wanted]
    gist: "said what kind of help would suit them"
    reflect: "you'd like to talk it through, and then have something to try"
    says:
      - "I'd like to talk it through first, I think, and then [get|have] one or two ideas I can actually try."
      - "Right now I [mostly|mainly] need someone to listen, and then tell me [honestly|straight] what would help."
      - "<unwell !persecuted !special_messages !hears_voices> I'd [rather|sooner] start with talking, some kind of therapy, than with pills. I'd listen if you thought I needed medication."
      - "<unwell !persecuted !special_messages !hears_voices> I don't really know what help there is. Someone to talk to [regularly|every week or so] would suit me, with something practical in between."
      - "<!unwell !death_wish !abused_at_home !violent_thoughts> A bit of advice would [do|suit me]. I don't think I need pills or [a lot of|weeks of] therapy."
      - "<persecuted> I want to be taken seriously, [mainly|more than anything]. I'm not looking for pills."
      - "<thoughts_today> What I need right now is not to be left on my own with it."
      - "<abused_at_home> I'd like to know what my options are, without {partner} finding out I asked."
    more:
      - "I don't want to be handed a leaflet and [sent off|shown the door]."
      - "One thing at a time [suits me|is best]. If I get a long list I won't do any of it."
    answers:
      why: "I [take things in|do] better once I feel someone's [understood|heard the whole thing]."

  life_session_feeling:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [session_feeling]
    gist: "said how it has been to talk"
    reflect: "talking about it has been strange, and has taken something out of you"
    says:
      - "It's been [strange|odd], talking about myself this much. [Not easy|A bit uncomfortable], but I've managed."
      - "Talking today has been [tiring|harder work than I expected]. I'm not used to saying these things out loud."
      - "I feel a bit [exposed|raw], to be honest. I think I'll know [later|tomorrow] whether talking has helped."
      - "Today's been [a mixture|mixed]. It's awkward being asked, but some of it [needed|probably needed] saying."
      - "<!unwell !death_wish !abused_at_home !violent_thoughts> Talking about it has been [all right|fine], actually. Less of a big deal than I'd [expected|built it up to be]."
    more:
      - "Things sound different out loud from how they do in my head."
      - "I'll [probably|no doubt] think of what I should have said [afterwards|as soon as we finish]."
    answers:
      why: "I [usually|normally] keep all this to myself, so it's new."

  life_safe_place:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [safe_place]
    gist: "has somewhere they could stay"
    reflect: "there is somewhere you could go if you had to"
    says:
      - "I could [probably|most likely] stay with {relative}, {relative_name}, for a few days. I'd have to explain why."
      - "{relative} would [take me in|put me up], I think. Or my friend {friend} has a sofa I could stay on."
      - "If I needed somewhere safe I could go to {relative}, or to my friend {friend}. I haven't [asked|ever asked] either of them."
      - "<abused_at_home> I could stay with {relative}, I think. I'd have to go when {partner} was out."
    more:
      - "It wouldn't be for long. [A few nights|A week], maybe, before I felt in the way."
      - "<young_children> I'd have to bring the children. I'm not going anywhere otherwise."
      - "<pet> I'd need to work out what to do about {pet_name}."
      - "I'd only need to [pack|throw together] a small bag."
    answers:
      why: "{relative_name} has always said [the door's open|I'd be welcome]. I've just never tested it."

  life_tests_done:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [tests_done]
    gist: "has had no medical tests for this"
    says:
      - "No doctor has [looked into|run any tests for] this. I haven't had blood tests or an ECG, and I don't know that my thyroid's ever been checked."
      - "I haven't had any tests since this [started|began]. No bloods, no scans, nothing on my heart or thyroid."
      - "Nobody's examined me or [taken blood|done blood work] for this. [Do you think they should?|It hasn't been looked into.]"
      - "I haven't had my heart checked for this, no ECG or anything, and no blood tests for [iron or thyroid|thyroid or anaemia]."
      - "<diabetes> I have bloods at my yearly diabetes check, but nothing since, and no tests for this. No ECG, and I don't know that they check my thyroid."
      - "<high_blood_pressure> I had my blood pressure checked a good while ago, but I've had no tests for this. No recent bloods and no ECG."
      - "<racing_heart> I haven't had any tests for the racing heart. No ECG, no bloods, no thyroid test."
      - "<slow_thyroid> I've never had my thyroid tested, or any blood tests for this. Nobody's looked at my neck."
      - "<fast_thyroid> I've never had my thyroid tested, or bloods or an ECG for this. Nobody's looked at my neck."
      - "<underweight> No doctor's checked me since I lost the weight. No bloods and no ECG."
    more:
      - "I [wouldn't mind|would go along with] having tests, if you think they're needed."
      - "I wouldn't have known [what|which tests] to ask for."
    answers:
      why: "I [hadn't thought|didn't think] to ask for any, and nobody's [arranged|ordered] them."
      last_time: "I haven't had any tests for this at all."
denials:
  preoccupation:
    - "There's no everyday setback, like a job or a falling-out, that [takes over my thinking|I can't put down]."
    - "<!traumatic_event !bereavement !violent_thoughts> I'm not stuck going over one [event|thing that happened] [all day|again and again]."
    - "<!stressor !traumatic_event !bereavement !violent_thoughts> There's no [particular|one] upheaval that plays on my mind."
    - "<stressor> I think about {upheaval} when something reminds me, but I can put it down again. It doesn't [take over|fill my head]."
    - "<bereavement> Apart from losing {lost}, there's no upheaval I keep going over."
    - "<traumatic_event> Apart from {ordeal}, there's no upheaval I keep going over."
  grief_meaning:
    - "I don't feel that part of me has died with [anyone|somebody]."
    - "I wouldn't say a death has [taken away who I am|stopped my own life]."
    - "<!bereavement> I'm not grieving for anyone, so [it isn't that|that's not what this is]."
    - "<!bereavement> There's no death that's left my life [empty|without meaning]."
    - "<bereavement> Losing {lost} [hurts|has been awful], but I wouldn't say part of me died too. I'm still me."
    - "<bereavement> I [hate|don't like] being without {lost_name}, but my own life hasn't stopped."
  alcohol_excess:
    - "I don't end up drinking more than I [meant|set out] to."
    - "Drinking more than I'd planned isn't [something I do|what happens with me]."
    - "I don't [lose control|get carried away] with alcohol. I have what I [meant|intended] to have."
    - "<!heavy_drinking> Alcohol never [runs away with me|gets out of hand]. I've no trouble stopping."
    - "<heavy_drinking> I know it's a lot, but it's what I [mean|set out] to drink. It doesn't run away with me."
    - "<heavy_drinking> I have my usual amount of {drink} and then I stop. It's [a lot|too much], but it's not more than I meant."
  drug_excess:
    - "There's no drug I end up using more of than I [meant|planned] to."
    - "I don't [lose control|get carried away] with drugs[, nothing like that|]."
    - "<!regular_drug_use> I don't [use|take] drugs, so there's nothing to overdo."
    - "<!regular_drug_use> Drugs aren't something I [use|touch], so [that doesn't come up|it never happens]."
    - "<regular_drug_use> I use about what I [mean|plan] to. The {drug} [thing|habit] doesn't run away with me."
    - "<regular_drug_use> I know how much I'm going to use, and I [stick to|stop at] that."
  binge_shame:
    - "I don't [bolt|wolf] food and then hide the wrappers[, nothing like that|]."
    - "<!binges> I don't eat in secret, and I've no binges to [be ashamed of|hide]."
    - "<!binges !restricts_food !purges !fears_weight_gain> I don't feel [ashamed|disgusted with myself] after I've eaten."
    - "<!binges !restricts_food> I eat the same [sort of way|way] whether anyone's there or not. There's nothing I hide."
    - "<binges> After a binge I'm [mostly|mainly] just full and worn out. I wouldn't call it shame."
    - "<binges> I don't like the binges, but I don't [hate myself|feel disgusted with myself] afterwards."
