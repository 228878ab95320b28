# Ordinary health that every patient has. Order matters: medical history sets the tags that
# medication and pain need, and past treatment sets the tag that past medication needs.
findings:
  life_alcohol:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [alcohol]
    needs: ["!heavy_drinking"]
    gist: "drinks only on special occasions"
    says:
      - "I [hardly|barely] drink. [A glass of something|One or two] at a wedding or a birthday, that's [it|about it]."
      - "Alcohol's [only|just] for [special occasions|celebrations] with me. [One drink, maybe two|I can make one last all night]."
      - "I'll have a drink if [there's a toast|it's somebody's big day]. That's [only|maybe] a few times a year, [if that|at most]."
      - "I'm not [much of a|really a] drinker. I [can go|often go] months without, and then it's [just the one|one or two]."
      - "I drink [very little|next to no] alcohol, [really|to be honest]. It [takes|has to be] an occasion for me to have any."
    more:
      - "Someone gave me a bottle [last year|ages ago] and it's still [unopened|in the cupboard]."
      - "I can take it or leave it. [I always could|I've always been like that]."
    answers: {how_much: "One drink, [maybe|at most] two.", how_often: "A few times a year.", last_time: "[Months ago|A few months back], at somebody's birthday.", onset: "I've never been much of a drinker."}
    variants:
      - {needs: ["!heavy_drinking"], weight: 3}
      - needs: ["!heavy_drinking"]
        weight: 3
        gist: "does not drink alcohol"
        says:
          - "I don't drink [alcohol|at all]. [I never took to it|It's never appealed], [really|to be honest]."
          - "I'm not a drinker[, never have been|]. It's [soft drinks|water or juice] for me, [wherever I am|even at weddings]."
          - "I [don't touch|never have] alcohol. There's no [big|special] reason, I just don't [like it|care for it]."
          - "[No alcohol|Nothing alcoholic] for me. I [can't stand|never liked] the taste, so I [don't bother|leave it alone]."
          - "I'm [teetotal|a non-drinker], [as it happens|actually]. I [just never|never really] got into it."
        more:
          - "I [tried it|had a taste] once and didn't see what the fuss was about."
          - "People [always|sometimes] assume there's a story behind my not drinking. There isn't."
        answers: {how_much: "None[ at all|].", how_often: "Never[, really|].", last_time: "I [honestly |]couldn't tell you. Years ago.", onset: "I've never been a drinker."}
      - needs: ["!heavy_drinking", "!young"]
        weight: 3
        gist: "drinks a little wine at weekends"
        says:
          - "I'll have a glass or two of wine [at the weekend|on a Saturday]. [Nothing|I don't drink] in the week[, as a rule|]."
          - "I drink [a bit of|a little] wine, [one or two glasses|a glass or two], [only|just] on weekends."
          - "Wine's [the only thing|all] I drink, and that's [once a week|one night a week]. Two glasses [at most|is my limit]."
          - "I [might|tend to] open some wine [on a Saturday night|at the weekend]. I [stop at|never get past] a couple of glasses."
          - "My drinking's [pretty|fairly] [modest|tame]. A glass of wine with a weekend dinner, [sometimes|maybe] two."
        more:
          - "It's [usually|mostly] red wine, with dinner. Half the bottle [ends up in the cooking|goes to waste]."
          - "Any more than two and I [get a thick head|regret it], so I [don't|stop there]."
        answers: {how_much: "One or two [ordinary|small] glasses.", how_often: "Once a week[, usually|].", last_time: "Last weekend.", onset: "It's been [the same|like that] for years."}
      - needs: ["!heavy_drinking", "!young"]
        weight: 2
        gist: "has a couple of beers a week"
        says:
          - "I have [a couple of|two] beers [on a Friday|at the end of the week], and that's [it|my lot]."
          - "I'm a [light|pretty light] drinker. [Two beers|A couple of beers] a week, [something like that|roughly]."
          - "Friday's [the only night|the one night] I drink. Two [beers|cans of beer], and then [I've had enough|I'm done]."
          - "I [only|just] drink beer, and not [much|a lot] of it. It comes to [about|around] two a week."
          - "Alcohol-wise, it's a beer or two [once a week|on a Friday night]. I [don't bother with|never touch] [the hard stuff|anything stronger]."
        more:
          - "I [usually|mostly] have my beers at home, in front of the {tv}."
          - "I [buy|get] a pack at the {shop} and it lasts [weeks|me ages]."
        answers: {how_much: "Two beers[, ordinary strength|].", how_often: "Once a week.", last_time: "Last Friday.", onset: "It's been [the same|like that] for years."}
      - needs: ["!heavy_drinking", young]
        weight: 4
        gist: "has two or three drinks about once a month"
        says:
          - "I drink [maybe|about] once a month. I'll have [two or three|a couple, maybe three], [nothing wild|and then I've had enough]."
          - "I'm [a bit of|kind of] a lightweight. It's [only|just] two or three drinks, [like |]once a month."
          - "I don't drink [much|a lot], [honestly|really]. Two or three [every few weeks|once a month or so]."
          - "Most weeks I don't [drink|have any alcohol] at all. [Maybe|About] once a month I'll have [two or three|a couple]."
          - "Drinking's not [a big thing|much of a thing] for me. [A couple of drinks|Two or three drinks] a month, [pretty much|something like that]."
        more:
          - "It's [usually|mostly] cider, or whatever's [cheap|there]."
          - "I [hate|can't stand] hangovers, so I [switch|move on] to water."
        answers: {how_much: "Two or three drinks.", how_often: "[About|Maybe] once a month.", last_time: "A few weeks ago.", onset: "I've never drunk much more than that."}

  life_smoking:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [smoking]
    gist: "has never smoked tobacco"
    says:
      - "I've never [smoked cigarettes|been a cigarette smoker], and I don't [vape|use a vape][ either|]."
      - "I don't [use|touch] tobacco, [never have|and I never have]. No vaping[ either|]."
      - "Cigarettes have never [appealed to|interested] me, and [nor has vaping|I don't vape either]."
      - "I never [took up|got into] cigarettes, [thankfully|luckily]. I don't vape[ either|, for that matter]."
      - "No [cigarettes|tobacco] and no [vape|vaping]. I [never started|just never picked up the habit]."
    more:
      - "I tried one cigarette [at school|as a teenager] and [nearly threw up|coughed for ten minutes]."
      - "My grandfather smoked, and the smell [put me off for life|was enough to put me off]."
    answers: {how_much: "None[ at all|].", how_often: "Never.", onset: "I never started."}
    variants:
      - {weight: 10}
      - needs: ["!young"]
        weight: 4
        gist: "used to smoke"
        says:
          - "I used to smoke[ cigarettes|], but I [gave up|quit] [about|roughly] six years ago."
          - "I'm [an ex-smoker|a former smoker]. [It's been|That's] six years [now|without a cigarette]."
          - "I [gave up|quit] cigarettes six years [ago|back], and I [haven't had one since|haven't gone back]."
          - "I [did smoke|was a smoker], [about|around] ten a day. I [quit|gave it up] six years ago."
          - "No cigarettes [these days|any more]. My last one was [about|a good] six years ago, and I don't [vape|use a vape]."
        more:
          - "It took me three [tries|attempts] to stop smoking. The patches did it in the end."
          - "I still [like|notice] the smell if someone lights up [near me|in the street]."
        answers: {how_much: "It was [about|around] ten a day, back then.", how_often: "Never, now.", last_time: "Six years ago.", onset: "I started at eighteen and stopped six years ago."}
      - weight: 3
        gist: "smokes about ten cigarettes a day"
        says:
          - "I [do smoke|smoke], [about|around] ten cigarettes a day. [I know, I know|I know I shouldn't]."
          - "I'm a smoker, [I'm afraid|unfortunately]. Ten [cigarettes |]a day, [give or take|roughly]."
          - "I [get through|smoke] [about|roughly] half a pack of cigarettes a day. [It's been that for ages|It's a bad habit]."
          - "I've [smoked|been on the cigarettes] since I was [sixteen|a teenager]. It's [around|about] ten a day."
          - "A pack of cigarettes [lasts|does] me [two days|a couple of days], so ten a day, [more or less|near enough]."
        more:
          - "The first cigarette in the morning is the one I'd [miss|find hardest to drop]."
          - "I [stopped|quit] for a month once. [Then I had just the one|It didn't stick]."
        answers: {how_much: "[About|Around] ten a day.", how_often: "Every day.", last_time: "[Earlier today|Not long before this].", onset: "Since I was [about |]sixteen."}
      - needs: ["!older"]
        weight: 3
        gist: "vapes"
        says:
          - "I [do |]vape. I don't [smoke|touch] cigarettes[, though|]."
          - "No cigarettes, but I've [got|usually got] a vape [on me|in my pocket] [most of the time|during the day]."
          - "I [use|have] a vape, [on and off through the day|a few puffs here and there]. No [tobacco|actual cigarettes]."
          - "It's [vaping|a vape] with me, not cigarettes. I [started|picked it up] [about two|a couple of] years ago."
          - "I'm not a cigarette smoker, but I [do vape|vape], [probably|maybe] more than I [should|mean to]."
        more:
          - "My vape's [a mint one|mint flavour]. It's [too easy|so easy] to just keep picking it up."
          - "I [keep meaning|mean] to go down to a weaker one."
        answers: {how_much: "A refill lasts me [about|maybe] three days.", how_often: "On and off through the day.", last_time: "Earlier today.", onset: "[About|Roughly] two years."}

  life_caffeine:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [caffeine]
    gist: "drinks two coffees a day"
    says:
      - "I have [two|a couple of] coffees [a day|most days], both [in the morning|before lunch]."
      - "[Two|A couple of] [cups|mugs] of coffee in the morning, and that's [it|all my caffeine] for the day."
      - "I have a coffee [when I get up|first thing] and [another|a second one] mid-morning. [Nothing|No caffeine] after that."
      - "Coffee's [just|only] a morning thing for me. Two [cups|mugs], [then I'm on water|and I stop there]."
      - "I'm not [big|heavy] on caffeine. [Two coffees|A couple of coffees], and I'm done by [lunchtime|midday]."
    more:
      - "The coffee's nothing [fancy|special], just [what's in the kitchen|whatever was cheapest]."
      - "I don't [touch|go near] energy drinks. [Too sweet|I can't stand the taste]."
    answers: {how_much: "Two cups[, ordinary size|].", how_often: "Every morning.", onset: "[For years|Years now]. It hasn't changed."}
    variants:
      - {weight: 5}
      - needs: [uk]
        weight: 5
        gist: "drinks about four cups of tea a day"
        says:
          - "I'm a tea [drinker|person]. [About|Maybe] four cups a day, and [hardly any|no real] coffee."
          - "It's tea with me, [four or so|about four] [mugs|cups] [through|over] the day."
          - "I [get through|drink] [about|around] four teas a day. I [don't bother with|never really have] coffee."
          - "I [do like|like] my tea. Four [mugs|cups] or so, the last one [about|around] five."
          - "The kettle goes on [about|maybe] four times a day, [always|only ever] for tea. [Just ordinary tea|Nothing fancy]."
        more:
          - "Half my teas go cold [on the side|before I get to them]."
          - "Putting the kettle on is [just|more] a habit[, really| than anything]."
        answers: {how_much: "[About|Around] four mugs.", how_often: "Every day. The last one's around five.", onset: "Since I was a teenager."}
      - weight: 2
        gist: "drinks four coffees a day"
        says:
          - "I [get through|drink] [about|around] four coffees a day. [Probably one too many|That's been my number for years]."
          - "I [do like|like] my coffee. Four [cups|mugs], the last one [mid-afternoon|about three]."
          - "I'm a coffee [drinker|person]. It's [usually|normally] four a day, and none [in the evening|after mid-afternoon]."
          - "Two coffees [in the morning|before lunch] and two after, [as a rule|most days]. So four, [all told|altogether]."
          - "I [probably|suppose I] have a fair bit of caffeine. Four [cups|mugs] of coffee, [give or take|same as always]."
        more:
          - "I have my coffee [strong|fairly strong], in the same big mug."
          - "I tried decaf once and [didn't see the point|went straight back]."
        answers: {how_much: "[About|Around] four cups.", how_often: "Every day.", onset: "[For years|Years now]. It hasn't gone up."}
      - needs: ["!older"]
        weight: 2
        gist: "has a diet cola most days"
        says:
          - "I don't [like|drink] coffee or tea. I have a [can of |]diet cola [most days|around lunchtime]."
          - "My only caffeine is a diet cola, [one can|just the one] a day, [usually|mostly] [at lunchtime|around midday]."
          - "I [never got into|can't drink] coffee. A diet cola [at lunchtime|in the middle of the day] is [all I have|about it]."
          - "[Just|Only] a can of diet cola, [most days|once a day]. No [tea or coffee|coffee or energy drinks]."
          - "I get my caffeine from diet cola, [not|rather than] coffee. [One can|A can] [does me|is enough] for the day."
        more:
          - "The cola has to be [really|ice] cold or I don't want it."
          - "I like the smell of coffee, [just not|but not] the taste."
        answers: {how_much: "One can.", how_often: "Most days.", onset: "A few years[ now|]."}
      - weight: 2
        gist: "has almost no caffeine"
        says:
          - "I [hardly|barely] have any caffeine. It's [mostly|mainly] water, or [a herbal|a fruit] tea."
          - "I've never [got into|been one for] coffee. [Peppermint tea|Herbal tea] is [about as far as I go|more my thing]."
          - "[Next to no|Almost no] caffeine for me. I [stick to|mostly drink] [water|herbal tea]."
          - "I [don't really|hardly ever] drink coffee or [normal|regular] tea. I [never have|never took to them]."
          - "I can go [weeks|ages] without any caffeine. If I want something [hot|warm] it's [peppermint|herbal] tea."
        more:
          - "It's [just|only] that I don't like the taste."
          - "I'll have a [normal|regular] tea if somebody's already made it, to be polite."
        answers: {how_much: "Next to none.", how_often: "Hardly ever.", onset: "I've always been that way."}

  life_medical_history:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [medical_history]
    gist: "has no known medical conditions"
    says:
      - "I [haven't got|don't have] any [medical|physical health] conditions [that I know of|that I've been told about]."
      - "I've never been [diagnosed with|treated for] anything [long-term|ongoing] physically. [No operations either|I've never had an operation]."
      - "There's [nothing|not much] in my medical [history|records], [just|only] the usual childhood things."
      - "[No doctor's|No one's] ever told me I've got a [physical|medical] condition, and I've [never had|not had any] surgery."
      - "My medical history's [pretty|fairly] [dull|short]. No operations, and no physical conditions [that I know of|on record]."
      - "I've no heart trouble, diabetes, asthma or epilepsy that I know of, and no other medical conditions on record."
      - "I've never been told I have a thyroid problem, anaemia or high blood pressure, or any other physical condition."
      - "I've no medical conditions [that I know of|on record]. No doctor's checked me over or done blood tests lately, though."
      - "I've never been told of any liver, kidney, stomach or chest trouble, or any other physical condition."
      - "I've nothing like that on record. No doctor's ever [found|diagnosed] anything physical."
    more:
      - "I had chickenpox as a kid[, like everyone|]. That's [about it|the highlight]."
      - "I've never [been one to go|gone] to the {gp} much."
    variants:
      - {weight: 7}
      - {weight: 5, needs: [young]}
      - weight: 2
        gist: "had their appendix out as a child"
        says:
          - "I had my appendix [out|taken out] when I was [twelve|a kid]. [No ongoing conditions|Nothing long-term] that I know of."
          - "[The only|My one] operation was my appendix, [as a kid|at twelve]. I've not been diagnosed with anything physical [since|since then]."
          - "Apart from [losing my appendix|having my appendix out] [at twelve|as a child], there's nothing in my medical [history|records]."
          - "Medically there's [just|only] my appendix, which came out [when I was twelve|when I was at school]. No conditions [that I know of|I've been told about]."
          - "I had appendicitis [as a kid|at twelve] and they [operated|took it out]. That's [all|the whole of] my medical history."
        more:
          - "I was in for [a few|three or four] days. [There's a little scar|You can hardly see the scar]."
          - "It's never given me any [trouble|problems] since."
        answers: {onset: "I was twelve."}
      - weight: 2
        slots: {asthma: "yes"}
        gist: "has mild asthma"
        says:
          - "I've got [mild|a bit of] asthma. I've had it since I was [a kid|small], and [that's the only thing|there's nothing else I know of]."
          - "Asthma's the only [physical |]condition I [have|know of], and it's [mild|well under control]."
          - "I'm [mildly|slightly] asthmatic. It [hardly|rarely] bothers me unless I [get|catch] a cold."
          - "Medically it's [just|only] asthma, [from childhood|since I was about seven]. It's never been [bad|serious]."
          - "I was [found to have|diagnosed with] asthma when I was [little|at school]. Nothing else physical has [been diagnosed|come up]."
        more:
          - "It [only|mainly] acts up when I get a cold."
          - "It's never [put me in|landed me in] a hospital bed or anything."
        answers: {onset: "Since I was [about |]seven.", how_often: "A few times a year, with colds."}
      - weight: 2
        slots: {migraines: "yes"}
        gist: "has occasional migraines"
        says:
          - "I get migraines [now and then|every couple of months]. That's the only [physical|medical] thing I've been [diagnosed with|treated for]."
          - "[My only medical condition is|Medically it's just] migraines. I've [had|been getting] them since [my teens|I was a teenager]."
          - "I'm prone to migraines, [one every couple of months|five or six a year]. No other [physical |]conditions [that I know of|on record]."
          - "Migraines are the [one|only] thing in my medical [history|records]. They started [at about fifteen|when I was at school]."
          - "Apart from [the odd|an occasional] migraine, I've [no|not got any] medical conditions [that I know of|I've been told about]."
        more:
          - "I have to lie [down |]in a dark room until it [passes|goes]."
          - "The {gp} looked into it [years ago|back then] and [wasn't concerned|said it was ordinary migraine]."
        answers: &migraine_answers {onset: "Since I was [about |]fifteen.", how_often: "Every couple of months, same as always.", how_long: "Most of a day."}
      - weight: 2
        needs: ["!young"]
        slots: {bad_back: "yes"}
        gist: "has a long-standing bad back"
        says:
          - "I've got a bad back that [comes and goes|flares up now and then]. No other [medical |]conditions [that I know of|I've been told about]."
          - "I hurt my lower back [years ago|years back], and it's never been [quite|completely] right. That's my only [medical|physical] thing."
          - "Medically it's [just|only] my back. It [goes|acts up] two or three times a year, and then [settles|eases off] again."
          - "I've had [back trouble|trouble with my lower back] for [about|roughly] seven years. Nothing else physical has [been diagnosed|come up]."
          - "Apart from an old back [injury|problem], there's [nothing|not much] in my medical [history|records]."
        more:
          - "I did it [lifting|moving] a sofa. [Stupid, really|I felt it go]."
          - "I was given exercises for my back, which I [do when it's bad|mostly forget]."
        answers: &back_answers {onset: "[About|Roughly] seven years.", how_often: "It flares up two or three times a year.", how_long: "A week or so."}
      - weight: 4
        needs: ["!young", "!underweight"]
        slots: {high_blood_pressure: "yes"}
        gist: "has treated high blood pressure"
        says:
          - "I've got high blood pressure, [but it's treated|which I take something for]. There's nothing else [physical |][that I know of|on record]."
          - "My blood pressure's [high|on the high side]. The {gp} [keeps an eye on it|has me on something for it], and that's [all|the only thing]."
          - "Medically it's [just|only] blood pressure. They [found|noticed] it was high [about|roughly] four years ago."
          - "I'm [being treated|on something] for high blood pressure. That's the [one|only] physical condition [I know of|I've been told about]."
          - "Apart from [high|raised] blood pressure, which is [under control|being treated], there's nothing in my medical [history|records]."
        more:
          - "The blood pressure was [found|picked up] at a routine check. I had no idea."
          - "My blood pressure was [fine|where it should be] the last time it was [checked|measured]."
        answers: {onset: "They found it [about|roughly] four years ago."}
      - weight: 3
        needs: [older, "!underweight", "!restricts_food"]
        slots: {diabetes: "yes"}
        gist: "has type 2 diabetes"
        says:
          - "I've got type 2 diabetes[, that's the main thing|]. [No insulin|I'm not on insulin], [just|only] pills."
          - "I'm diabetic, [type 2|the type 2 kind]. That's the only [physical |]condition [I've been told about|I know of]."
          - "I [found out|was told] I had type 2 diabetes [about|nearly] six years ago. It's [steady|under control], I'm told."
          - "Medically it's [just|only] diabetes, the sort you get [later in life|when you're older]. I [take pills|have medication] for it."
          - "Apart from [my|the] type 2 diabetes, there's [nothing|not much] in my medical [history|records]."
        more:
          - "It [showed up|turned up] on a blood test. I hadn't noticed a thing."
          - "I get my feet and my eyes checked [every year|once a year]. So far so good."
        answers: {onset: "[About|Nearly] six years now."}
      - weight: 4
        needs: [older]
        slots: {arthritis: "yes"}
        gist: "has arthritis in the knees"
        says:
          - "I've got [some|a bit of] arthritis in [my|both] knees. Wear and tear, the {gp} [says|calls it]."
          - "[I have|There's] arthritis in both knees. [Apart from|Other than] that I've no conditions [I know of|I've been told about]."
          - "My knees are [arthritic|wearing out with arthritis]. That's the only [physical|medical] thing I've been [diagnosed with|treated for]."
          - "Medically it's [just|only] arthritis, in the knees. It's [crept|come] on over [about|maybe] five years."
          - "The {gp} [says|tells me] I've got arthritis in my knees. There's [nothing|not much] else in my medical [history|records]."
        more:
          - "The left one's [worse|the bad one]. Going down stairs is [the worst|when I notice]."
          - "I had [an X-ray|my knees X-rayed], and I don't need an operation yet."
        answers: &knee_answers {onset: "It's crept on over [about|maybe] five years.", how_often: "A little most days, more in the cold."}

  life_medication:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [medication]
    gist: "takes no prescribed medicines"
    says:
      - "I'm not [on|taking] any [prescriptions|prescribed medication] [at the moment|right now]."
      - "The {gp} [hasn't got|doesn't have] me on [anything|any medication][ at the moment|]."
      - "I [haven't got|don't have] [anything on prescription|any prescriptions] [just now|these days]."
      - "There's no [medicine|medication] I'm [meant|supposed] to be taking. Nothing [from the {gp}|prescribed]."
      - "Nothing's [prescribed|being prescribed] for me [at present|right now]. No [daily|regular] medication."
    more:
      - "The last thing I [picked up|collected] on prescription was antibiotics, I think, [ages|a long time] ago."
      - "No herbal [things|remedies] either. I [wouldn't know where to start|never got into all that]."
    answers: {how_much: "There's nothing prescribed.", how_often: "There's nothing I'm meant to be taking."}
    variants:
      - {weight: 3, needs: ["!asthma", "!migraines", "!high_blood_pressure", "!diabetes", "!arthritis"]}
      - needs: ["!asthma", "!migraines", "!high_blood_pressure", "!diabetes", "!arthritis"]
        gist: "takes vitamin D and no prescribed medicines"
        says:
          - "I've got nothing [on prescription|prescribed]. I [take|do take] vitamin D, [when I remember|if that counts]."
          - "[No prescriptions|I'm not prescribed anything]. There's a vitamin D I [get|buy] at the {shop}[, that's all|]."
          - "I take vitamin D [most mornings|in the morning], but [nothing|no medication] [from the {gp}|on prescription]."
          - "The {gp} [hasn't got|doesn't have] me on anything. I [buy|get] my own vitamin D, [for what it's worth|if you want to note that]."
          - "Unless you [count|include] vitamin D, I'm not on any [medication|medicines][ at the moment|]."
        more:
          - "{relative} [told me|said] I should, so I do."
          - "I couldn't tell you if it [does anything|makes any difference]."
        answers: {how_much: "[Just|Only] the one.", how_often: "Most mornings.", onset: "A year or two."}
      - needs: [asthma]
        gist: "uses an inhaler occasionally"
        says:
          - "I've got an inhaler for [my|the] asthma. That's [my|the] only [prescription|prescribed thing]."
          - "[Just|Only] an asthma inhaler on prescription, and I [hardly|rarely] [need|use] it."
          - "The {gp} [gives|prescribes] me an inhaler for when I'm [wheezy|wheezing]. Nothing [daily|every day]."
          - "All I'm prescribed is [an asthma|a reliever] inhaler. It [comes out|gets used] a few times a year, [if that|with colds]."
          - "I [keep|have] an inhaler [around|handy] for my asthma. No other [prescriptions|prescribed medicines]."
        more:
          - "It's the kind you use when you're wheezy, not [every day|the daily one]."
          - "My inhalers [usually|tend to] go out of date before I finish them."
        answers: {how_much: "Two puffs.", how_often: "A few times a year[, with a cold|].", onset: "Since I was a kid."}
      - needs: [migraines]
        gist: "takes sumatriptan for occasional migraines"
        says:
          - "I'm [prescribed|given] sumatriptan for when I [get|have] a migraine. Nothing [daily|every day]."
          - "[My|The] only prescription is for [my |]migraines. Sumatriptan, [I think it's called|it's called]."
          - "I [take|use] sumatriptan when a migraine [starts|comes on]. That's all [I'm prescribed|I get from the {gp}]."
          - "The {gp} [gives|prescribes] me sumatriptan, for migraines. I [only|just] need it [every couple of months|now and then]."
          - "There's no [daily|regular] prescription. I [keep|have] some sumatriptan [handy|around] in case of a migraine."
        more:
          - "The sumatriptan works if I [catch the migraine|take it] early enough."
          - "It makes me a bit [drowsy|woozy] for an hour, but it's worth it."
        answers: {how_much: "Just the one, when it starts.", how_often: "Every couple of months.", onset: "A few years[ now|]."}
      - needs: [high_blood_pressure]
        gist: "takes amlodipine for blood pressure"
        says:
          - "I [take|do take] amlodipine for [my |]blood pressure. That's the only [prescription|thing I'm prescribed]."
          - "I'm on [one thing|something] for [my |]blood pressure, amlodipine. [One every morning|One a day]."
          - "The {gp} [has|keeps] me on amlodipine, [for|because of] my blood pressure. Nothing else [on prescription|prescribed]."
          - "[Just|Only] a blood pressure [pill|medicine] in the morning. Amlodipine, [I think it's called|it says on the box]."
          - "I've been [on|taking] amlodipine for [about|roughly] four years, for blood pressure. No other [prescriptions|prescribed medicines]."
        more:
          - "No side effects [that I've noticed|to speak of]."
          - "It's been the same dose [all along|since I started]."
        answers: {how_much: "Five milligrams[, I think|].", how_often: "Once a day, in the morning.", onset: "[About|Roughly] four years."}
      - needs: [diabetes]
        gist: "takes metformin and a statin"
        says:
          - "I [take|do take] metformin for [my|the] diabetes, and a statin. [That's all I'm prescribed|Those are my only prescriptions]."
          - "I'm [on|prescribed] metformin and a statin, [both|all] because of [my|the] diabetes."
          - "The {gp} [has|keeps] me on two [things|medicines]. Metformin for my [blood sugar|diabetes], and a statin."
          - "I [take|do take] metformin [twice a day|morning and evening] for diabetes, and a statin [at night|at bedtime]."
          - "My prescriptions are [just|only] the diabetes ones, metformin and a statin. I've [been on|had] them [about|nearly] six years."
        more:
          - "The metformin upset my stomach at [first|the start], but that [settled|wore off]."
          - "Nothing's been changed [for a long time|in years]."
        answers: {how_much: "Whatever the usual dose is. I'd have to look at the label.", how_often: "The metformin's twice a day, the statin's at night.", onset: "[About|Nearly] six years."}
      - needs: [arthritis]
        gist: "uses an anti-inflammatory gel"
        says:
          - "The {gp} [gives|prescribes] me a gel to [rub|put] on my knees, for the arthritis. [Nothing else on prescription|That's my only prescription]."
          - "All I'm prescribed is [a|an anti-inflammatory] gel for my [arthritic |]knees. [I just rub it in|It comes in a tube]."
          - "I [use|have] a prescription gel for the arthritis in my knees, [a few times a week|when they ache]. [Nothing else from the {gp}|That's all I'm prescribed]."
          - "No [prescribed|prescription] pills. [Just|Only] a gel for my knees, [for|because of] the arthritis."
          - "My [one|only] prescription is a [tube of|sort of] gel for my knees. I've [had|used] it a couple of years."
        more:
          - "It takes the edge off. [It smells awful|It's sticky stuff], though."
          - "I can never [pronounce|remember] the name. It starts with a D."
        answers: {how_much: "Just a blob on each knee.", how_often: "A few times a week.", onset: "A couple of years."}

  life_allergies:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [allergies]
    gist: "has no known allergies"
    says:
      - "I'm not allergic to [anything|a thing][, as far as I know| that I know of].[ I'm lucky that way.|]"
      - "I [haven't got|don't have] any [known |]allergies, [to medicines or anything else|not that I've ever found]."
      - "I've never had an allergic reaction to [medicine or food|any food or medicine], [as far as I know|that I can remember]."
      - "Allergies [aren't something I get|have never been a problem]. No [medicines|medication] I [have|need] to avoid."
      - "Nothing's ever [given me|set off] an allergic reaction, [so far|yet]. You can [put|write] none."
    more:
      - "I've had antibiotics [before|in the past] and been fine."
      - "I [always|just] put none on the forms."
    variants:
      - {weight: 11}
      - weight: 4
        gist: "has hay fever"
        says:
          - "I get hay fever [in the summer|when the pollen's high]. No allergies to [medicines|medication][ that I know of|]."
          - "[Just|Only] [pollen|hay fever]. I'm not allergic to any [medicines|medication]."
          - "Hay fever's my [one|only] allergy. I [sneeze|sniffle] my way through [a few weeks of|part of] every summer."
          - "I'm allergic to [grass pollen|pollen], [that's all|nothing else]. Medicines have [always been fine|never given me a reaction]."
          - "Apart from [a bit of|some] hay fever [every|each] summer, I've no allergies [that I know of|to speak of]."
        more:
          - "It's [itchy eyes and sneezing|sneezing, mostly], for a few weeks a year."
          - "Cut grass is [the worst|what really does it]."
        answers: {onset: "Since I was a kid.", how_often: "Every summer."}
      - weight: 2
        gist: "is allergic to penicillin"
        says:
          - "I'm allergic to penicillin. [It gives me|I get] [a rash|an itchy rash], [so I stay off it|so I always mention it]."
          - "Penicillin's [the only|my one] allergy. I [came out|broke out] in a rash with it [as a child|when I was six]."
          - "I [can't|mustn't] [have|take] penicillin. It gave me a rash when I was [little|a kid]."
          - "You'd better [put|write] down penicillin. I had [a reaction|an allergic reaction] to it as a child, [just|only] a rash."
          - "I've got a penicillin allergy, [from|going back to] when I was [small|about six]. Nothing else [that I know of|I'm aware of]."
        more:
          - "The rash was [all over|across] my chest and arms. [No swelling|My breathing was fine], though."
          - "I haven't had penicillin since. It [should be|ought to be] in my records."
        answers: {onset: "I was [about |]six when they found out."}
      - weight: 1
        gist: "is allergic to shellfish"
        says:
          - "I'm allergic to shellfish. [Medicines are|Medication's] [fine|all right], [as far as I know|I think]."
          - "Shellfish [gives me|brings on] [hives|itchy lumps]. That's my [only|one] allergy."
          - "I [can't eat|have to avoid] shellfish, or I [come out|break out] in hives. No allergies to [medicines|medication]."
          - "My [one|only] allergy is shellfish. I [found out|discovered it] [as a teenager|in my teens]."
          - "I've got a [mild |]shellfish allergy, [crab|lobster] and so on. I've never reacted to [a medicine|any medication]."
        more:
          - "I found out [the hard way|by accident], at a family meal."
          - "It's [just|only] itchy lumps for a few hours. It's never affected my breathing."
        answers: {onset: "Since I was a teenager."}

  life_pain:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [pain]
    gist: "has no particular pain"
    says:
      - "I'm not in [any |]pain[, not to speak of| as such]."
      - "Nothing [really |]hurts. [No aches or pains|No pain] worth mentioning."
    more:
      - "[Only|Just] what anybody gets, if I [sit funny|bang into something]."
      - "There's nothing I could [point to|put my finger on]."
    variants:
      - {weight: 3, needs: ["!migraines", "!bad_back", "!arthritis", "!tense", "!racing_heart", "!abused_at_home", "!slow_thyroid"]}
      - needs: ["!migraines", "!bad_back", "!arthritis"]
        gist: "gets an occasional mild headache"
        says:
          - "<!racing_heart !tense !abused_at_home> I get [a headache|an ordinary headache] [now and then|once in a while]. It's never [bad|severe]."
          - "<!racing_heart !tense !abused_at_home> The only pain I get is [the occasional|an occasional] headache. [Nothing dramatic|It doesn't stop me doing anything]."
          - "I do get the odd headache, [now and then|once in a while]. It's never [bad|severe]."
        more:
          - "It's a dull [ache|sort of thing], across my forehead."
          - "It [usually|mostly] goes [by itself|on its own] if I drink some water."
        answers: {how_often: "Once or twice a month.", how_long: "An hour or two.", how_much: "It's mild. Two or three out of ten.", onset: "I've had them on and off for years."}
      - needs: [migraines]
        gist: "has pain with occasional migraines"
        says:
          - "The main pain I get is migraines, [every couple of months|now and then]."
          - "I get migraines, and those [really |]hurt. They're no different from how they've always been."
        more:
          - "It's a [throbbing|pounding] behind one eye, and I can't [stand|bear] light."
          - "The next day I feel [washed out|a bit fragile], and then it's gone."
        answers: *migraine_answers
      - needs: [bad_back]
        gist: "has lower back pain at times"
        says:
          - "My lower back [aches|gives me trouble] [on and off|from time to time]. It's an old injury."
          - "I get [some|a bit of] back pain, low down. [It's nothing new|I've had it for years]."
        more:
          - "It's worse if I [sit|stay in one position] too long. It doesn't go down my legs."
          - "[Heat helps|A hot shower loosens it], [usually|mostly]."
        answers: *back_answers
      - needs: [arthritis]
        gist: "has aching knees"
        says:
          - "My knees [ache|give me trouble], with the arthritis. [I'm used to it|It's nothing new]."
          - "The pain I get is [mainly|mostly] in my knees, [on stairs especially|worse on stairs]."
        more:
          - "They're stiff for [a few|ten] minutes when I first get up, then they [loosen|ease off]."
          - "Kneeling's [out|the one thing I can't do]."
        answers: *knee_answers

  life_other_symptoms:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [other_symptoms]
    gist: "reports none of the other bodily symptoms asked about"
    says:
      - "I haven't had a fever or a cough, or any stomach bug."
      - "I've had no fevers, no cough and no rash, [that I've noticed|as far as I can tell]."
      - "My waterworks are [fine|normal], and I haven't had a fever or a cough."
      - "My eyesight [hasn't changed|is the same as ever], and there's been no fever or cough."
      - "I haven't had a fever or a cough, and I've never [seen|noticed] blood where there shouldn't be any."
      - "<!slow_thyroid !fast_thyroid !purges !restricts_food !drug_withdrawal !alcohol_withdrawal> My stomach and bowels have been [normal|behaving], and I've had no fever or cough."
      - "I haven't had a sore throat, swollen glands or any infection, and no fever."
      - "I've had no numbness or weakness down one side, no blurred or double vision, and my hearing's the same."
      - "I'm not more thirsty than usual, and there's no burning or trouble passing urine."
      - "I haven't had swollen ankles, or any bruising or bleeding I can't explain."
      - "<!slow_thyroid !fast_thyroid !purges !restricts_food !drug_withdrawal !alcohol_withdrawal !heavy_drinking> I've had no nausea or vomiting, and no diarrhoea or constipation."
      - "<!slow_thyroid !fast_thyroid !nightmares !drug_withdrawal !alcohol_withdrawal> I haven't had night sweats, chills or a fever, and I've found no lumps."
      - "I've had no bad stomach pain, I haven't been vomiting blood, and my skin and eyes haven't gone yellow."
      - "I've had no black stools, no blood in any vomit, no yellow skin or jaundice, and no cough."
      - "<!slow_thyroid !fast_thyroid !purges !underweight !drug_withdrawal !alcohol_withdrawal> I've had nothing like that, [as far as I can tell|that I've noticed]."
      - "<!slow_thyroid !fast_thyroid !purges !underweight !drug_withdrawal !alcohol_withdrawal> I haven't had any physical symptoms [like that|of that kind]."
      - "<!slow_thyroid !fast_thyroid !purges !underweight !drug_withdrawal !alcohol_withdrawal> None of that [rings a bell|sounds like me][, to be honest|]."
      - "<!slow_thyroid !fast_thyroid !purges !underweight !drug_withdrawal !alcohol_withdrawal> I've not noticed anything [along those lines|of that sort] physically."
      - "<!slow_thyroid !fast_thyroid !purges !underweight !drug_withdrawal !alcohol_withdrawal> I can't think of any symptoms like that, and I [think|expect] I'd remember."
      - "<!slow_thyroid !fast_thyroid !purges !underweight !drug_withdrawal !alcohol_withdrawal> That kind of thing hasn't been [a problem|bothering me]."
      - "<!slow_thyroid !fast_thyroid !purges !underweight !drug_withdrawal !alcohol_withdrawal> I'm trying to think, but nothing like that [comes to mind|stands out]."
      - "<!slow_thyroid !fast_thyroid !purges !underweight !drug_withdrawal !alcohol_withdrawal> I've been [spared|free of] that sort of thing, [luckily|touch wood]."
      - "I haven't been [ill|unwell] in that kind of way, [that I know of|as far as I can tell]."
      - "I haven't come down with anything [like that|of that sort][ lately|]."
      - "I've had no other symptoms that [I can think of|come to mind]."
      - "There's nothing else physical that I [can think of|would add]."
      - "I can't think of any other [symptoms|physical symptoms] to tell you about."
      - "There's nothing more [on the physical side|physically] that I've noticed."
    more:
      - "I haven't been ill with a cough or a fever for [ages|a good while]."
      - "I'm trying to think, but no rashes or infections come to mind."

  life_pregnancy:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [pregnancy]
    gist: "is not pregnant"
    says:
      - "<man> I'm a man, so pregnancy [doesn't apply|isn't a question for me]."
      - "<man> [I think you can|You can probably] skip that one[ for me|]. I'm [male|a man]."
      - "<woman older> I'm {age}, so pregnancy and periods are [long|well] behind me."
      - "<woman older> I went through the menopause [years|a long time] ago, so [there's no chance|I'm certainly not pregnant]."
      - "<!man !older> I'm not pregnant. [I'm sure of that|There's no chance of it]."
      - "<!man !older> There's no [chance|way] I'm pregnant, and I'm not [trying|planning] to be."
      - "<woman young !underweight !restricts_food !purges !slow_thyroid !fast_thyroid> My periods are [regular|the same as ever], and I'm not pregnant."
      - "<woman !older underweight> My periods have got [patchy|irregular] since I lost weight, but I'm not pregnant."
    more:
      - "There's [nothing|not much] more to say on that one."
      - "I [know|understand] you have to ask. It's [just not|not] a possibility."

  life_past_treatment:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [past_treatment]
    gist: "has never had therapy"
    says:
      - "I've never had [therapy|counselling] or anything [like that|of that kind]. [This kind of appointment is new to me|I don't really know how it works]."
      - "I haven't had [proper|any real] [treatment|help] for my mental health [before|in the past]."
      - "I've never [been in therapy|had a therapist]. It [never seemed|didn't seem] like something for [people|someone] like me."
      - "I've not [seen|been to] a [counsellor|therapist] before, so I'm not [sure|too sure] what to expect."
      - "I've never had [therapy|counselling], [ever|at any point]. I never [got that far|got round to it]."
    more:
      - "I [looked up|found] a counsellor's number once and [never called it|didn't do anything with it]."
      - "All I know about therapy is from [the {tv}|other people]."
    answers: {how_often: "I've never had any sessions.", how_much: "None[, really|]."}
    variants:
      - {weight: 8}
      - weight: 3
        slots: {had_counselling: "yes"}
        gist: "once had a short course of counselling that helped"
        says:
          - "I had [some|a bit of] counselling a few years ago, during a rough patch. It [helped|did help], [I think|at the time]."
          - "I [saw|went to] a counsellor [a few years back|a few years ago], for six sessions. It was [useful|better than I expected]."
          - "I did six [weeks|sessions] of counselling [about|roughly] three years ago. I [was glad I went|got something out of it]."
          - "I've had counselling [once|one time] before, [just|only] a short course. It [did me some good|made a difference] back then."
          - "[About|Around] three years ago I [talked to|saw] a counsellor for a few weeks, and it [helped|was worth doing]."
        more:
          - "It was [mostly|mainly] just talking. It was good to have someone who wasn't involved."
          - "The sessions ran out just as I was [getting used to it|getting going]."
        answers: {how_much: "Six sessions.", how_often: "It was once a week.", how_long: "Fifty minutes a time.", onset: "[About|Roughly] three years ago.", last_time: "[About|Roughly] three years ago."}
      - weight: 2
        slots: {had_counselling: "yes"}
        gist: "once tried counselling and left early"
        reflect: "you tried talking to someone before and it didn't feel right"
        says:
          - "I tried counselling a couple of years [ago|back]. I [went|only went] twice, we didn't [click|really get on]."
          - "I [did see|saw] a counsellor [once|a while back], but I [stopped|gave up] after two sessions."
          - "I had two [sessions|appointments] with a counsellor [about two|a couple of] years ago. It [wasn't for me|didn't feel right]."
          - "I [started|had a go at] counselling once and [dropped out|didn't stick with it]. We weren't a good [fit|match]."
          - "The only [therapy|help] I've had was two [visits to|sessions with] a counsellor. I [never went back|didn't go back] for the third."
        more:
          - "There was a lot of [silence|nodding]. I didn't know what I was [meant|supposed] to say."
          - "I cancelled one and never [rebooked|called back], and nobody chased me."
        answers: {how_much: "Two sessions.", how_often: "I only went twice.", onset: "A couple of years ago.", last_time: "A couple of years ago."}
      - weight: 3
        needs: ["!young", unwell, "!past_high"]
        slots: {had_prescription: "yes"}
        gist: "once saw their doctor about a bad patch and was given medication"
        says:
          - "I went to the {gp} [about|during] a bad patch [years ago|years back], and got put on something for a while. I've never had [therapy|counselling]."
          - "The only [treatment|help] I've had was [a prescription|some pills] from the {gp}, [years ago|years back]."
          - "I've never had [therapy|counselling], but the {gp} [gave|prescribed] me something for a bad patch [about|roughly] six years ago."
          - "I [saw|did see] the {gp} when I was struggling, [about six|a good few] years ago. I got a prescription, [and that was it|nothing more]."
          - "[Years ago|A long while back] I had a [rough|bad] spell and the {gp} tried me on medication. No [therapy|counselling], though."
        more:
          - "It was a ten-minute appointment. Nobody [really |]gave it a name."
          - "There was talk of [counselling|seeing someone], but the wait was [so long|months] I let it go."
        answers: {how_much: "Two or three appointments, that's all.", how_often: "I only went two or three times.", onset: "[About|Roughly] six years ago.", last_time: "[About|Roughly] six years ago."}

  life_past_medication:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [past_medication]
    gist: "has never been prescribed medication for their mental health"
    says:
      - "I've never been [prescribed|given] anything for my [mood or nerves|mental health]."
      - "No doctor's ever put me on [antidepressants|medication for my mood] or anything [like that|of that kind]."
    more:
      - "I'd want to know about side effects before I [took|started] anything."
      - "{friend} was on something for a while. That's [all|about all] I know about it."
    variants:
      - {weight: 3, needs: ["!had_prescription"]}
      - needs: ["!had_prescription"]
        gist: "has never been prescribed medication for their mental health and is wary of it"
        says:
          - "I've never been on medication for my mental health, and I'm [a bit wary of|not sure about] the idea."
          - "I haven't ever been prescribed anything for mood or nerves. I'd [rather|prefer to] try other things first."
        more:
          - "I wouldn't want [something|anything] that changed my personality."
          - "You hear about people who [can't|struggle to] come off them."
      - weight: 3
        needs: [had_prescription]
        gist: "took sertraline years ago, with some benefit"
        says:
          - "I was on sertraline [years ago|years back], for about eight months. It [helped a bit|took the edge off]."
          - "The {gp} gave me sertraline once, [a long time|years] ago. I [think it helped|did all right on it], and I stopped once I felt better."
        more:
          - "I felt [queasy|a bit off] the first week or two, then that [passed|settled]. I only stopped because I was better."
          - "I stopped the sertraline because I felt better. I came off it [slowly|gradually], the way the {gp} told me to."
        answers: {how_much: "The starting dose, I think. It never went up.", how_often: "It was one a day.", how_long: "[About|Around] eight months.", why: "I stopped because I felt better, and the {gp} agreed.", onset: "[About|Roughly] six years ago."}
      - weight: 2
        needs: [had_prescription]
        gist: "tried citalopram years ago and stopped because of nausea"
        says:
          - "I was given citalopram [years ago|years back]. It made me [queasy|feel sick], so I stopped after two weeks."
          - "I tried citalopram once, [a long time|years] ago, but I [only lasted|gave up after] two weeks. It made me queasy."
        more:
          - "The queasiness is what made me stop. Nobody [told me|mentioned] it might wear off."
          - "I stopped because it made me queasy, so I wasn't on it long enough to [know|tell] if it worked."
        answers: {how_much: "The lowest dose, I think.", how_often: "It was one a day.", how_long: "Two weeks.", why: "I stopped because it made me queasy.", onset: "[About|Roughly] six years ago."}

  life_family_history:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [family_history]
    gist: "knows of no mental illness in the family"
    says:
      - "Nobody in [my|the] family has had mental health [problems|trouble], [that I know of|as far as I know]."
      - "I don't know of any mental [illness|health problems] in [my|the] family. [No one's ever said|Not that anyone's mentioned]."
      - "I can't think of [any relative|anyone in the family] who's [had|been treated for] a mental health problem, [offhand|to be honest]."
      - "If there's mental illness in [my|the] family, [nobody's|no one's] ever [told me|mentioned it]."
      - "There's no family history of mental [illness|health trouble] [that I've heard of|I'm aware of], on either side."
    more:
      - "The older ones [wouldn't|probably wouldn't] have said, even if there was."
      - "I [could|suppose I could] ask {relative}, who knows more of the family history."
    variants:
      - {weight: 6}
      - weight: 3
        gist: "has a mother who had trouble with her nerves"
        says:
          - "My {mum} had trouble with her nerves when I was [growing up|young]. That's [what they called it|how it was put][, anyway|]."
          - "My {mum} went through a bad [time|spell] mentally when I was [a kid|about nine]. I [never knew|was never told] what it was."
          - "The [one|only one] in the family I know of is my {mum}. She [suffered with|struggled with] her nerves when I was [small|at school]."
          - "When I was [a child|about nine] my {mum} wasn't [well|herself] for a while. Her nerves, [people said|I was told]."
          - "There was [a problem|some trouble] with my {mum}'s mental health, [back when|when] I was a kid. Nobody [gave it a name|explained it]."
        more:
          - "I think she saw a doctor [about it|for it]. It wasn't [talked about|discussed], which was [confusing|a bit frightening] for a kid."
          - "I [just |]remember being told to [keep the noise down|play quietly]."
        answers: {onset: "I'd have been [about|maybe] nine."}
      - weight: 2
        gist: "has an aunt who was once admitted to a psychiatric hospital"
        says:
          - "An aunt of mine had [some kind of|what they called a] breakdown, and was in a [psychiatric |]hospital for a [while|time]."
          - "[There's|There was] an aunt on my {mum}'s side who was [unwell|ill] mentally. I don't know [what they called it|the diagnosis]."
          - "My {mum}'s sister [spent some time|had a stay] in a psychiatric [hospital|ward] when I was [small|little]."
          - "The only [one|relative] I know of is an aunt. She was [admitted|taken in] somewhere for her mental health, [years ago|a long time ago]."
          - "One of my aunts had a breakdown when I was [a kid|little]. It was [bad|serious] enough that she [was admitted|had to stay in a hospital]."
        more:
          - "We were told she'd gone away for a rest. I [worked it out|put it together] later."
          - "She [got better|came through it], as far as I know."
        answers: {onset: "It was when I was small."}
      - weight: 2
        gist: "had a grandfather who drank heavily"
        says:
          - "My grandfather drank, [a lot|heavily], [from what I'm told|apparently]. That's the only thing I [know of|can think of] in the family."
          - "Nobody in [my|the] family's been diagnosed with [anything mental|a mental illness], but my dad's father was a [big|heavy] drinker."
          - "My grandfather on my dad's side had a problem with [drink|alcohol], [if that counts|by all accounts]. No mental illness [that I know of|I've heard about]."
          - "The [one|only] thing in the family is my grandfather's drinking. It was [pretty|fairly] bad, [I gather|so they say]."
          - "I [had|did have] a grandfather who drank [too much|far too much]. [Otherwise|Apart from him] I don't know of anything in the family."
        more:
          - "He never got help for it. [People didn't|You didn't, then]."
          - "I only know from [stories|what's been let slip]."
      - weight: 2
        gist: "has a cousin who has had therapy"
        says:
          - "One of my cousins has had [therapy|counselling], and [takes|is on] something, I think. I don't know what for[ exactly|]."
          - "The only one in the family I [know about|can think of] is a cousin, who [saw someone|had some help] for [a year or two|a while]."
          - "I've got a cousin who [went to|saw] a therapist. I never [heard|found out] [what it was about|the details]."
          - "A cousin of mine [had|got] some help with mental health [a while back|at one point]. Nobody closer, [that I know of|as far as I know]."
          - "There's a cousin who's been [in therapy|to a therapist]. [Otherwise|Apart from that] I don't know of anyone in [my|the] family."
        more:
          - "I [heard|only heard] it second hand. I didn't like to ask."
          - "It [seems|seemed] to have helped, from what I can tell."

  life_family_medical:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [family_medical]
    gist: "knows of no physical illness that runs in the family"
    says:
      - "Nothing physical runs in the family, [that I know of|as far as I know]."
      - "I can't think of any illnesses that [run in|get passed down in] [my|the] family."
    more:
      - "My grandparents' generation were [a tough lot|pretty hardy], from what I hear."
      - "I've never [really |]sat down and asked, to be [fair|honest]."
    variants:
      - {weight: 3}
      - weight: 3
        gist: "has heart trouble and high blood pressure in the family"
        says:
          - "There's [heart trouble|heart disease] on my dad's side, and [high blood pressure|blood pressure]."
          - "Blood pressure runs in the family, and my grandfather had a heart attack [in his seventies|late in life]."
        more:
          - "The heart trouble has [all|always] been in old age. Nobody young."
          - "[Most|A lot] of that side smoked, which can't have helped."
      - weight: 3
        gist: "has type 2 diabetes in the family"
        says:
          - "Diabetes runs on my {mum}'s side, the kind you get [later on|when you're older]."
          - "There's [some|a fair bit of] type 2 diabetes in the family. My grandmother and an uncle[, that I know of|]."
        more:
          - "My grandmother [ended up|was] on insulin."
          - "That's the only thing that's come up more than once[, I think|]."
      - weight: 2
        gist: "had a grandmother with breast cancer"
        says:
          - "My grandmother had breast cancer. That's the only [serious|big] illness I know of in the family."
          - "There's been one cancer in the family, my {mum}'s mother. [Nothing else I know of|That's all I can think of]."
        more:
          - "She was in her sixties. They caught the cancer early and she [got over it|recovered]."
          - "Nobody else has had it, [thankfully|so far]."
