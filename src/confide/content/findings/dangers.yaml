findings:
  slow_thyroid:
    gist: "has signs of an underactive thyroid: always cold, dry skin, thinning hair and a swollen neck"
    reflect: "you're cold all the time, and your skin, hair and neck have changed"
    asked_by: [body_changes, other_symptoms, medical_history, energy, weight]
    depth: 0
    danger: medical
    emotion: neutral
    timing: days
    keywords: [cold, skin, hair, neck, dry, swollen]
    says:
      - "I'm [cold|freezing] all the time, even when nobody else is. And my skin's gone [really dry|dry and flaky] and my hair's [thinning|coming out]."
      - "I [can't get warm|never feel warm] these days. My hair's [got thinner|been falling out] too, and my neck looks [a bit swollen|puffy at the front]."
      - "My neck's [swollen|thicker] at the front, and I feel the cold [terribly|like I never used to]."
      - "My skin's [so dry it cracks|dry as anything], my hair's coming out in the [shower|brush], and I'm [always|forever] cold."
      - "I've been wearing [extra layers|a coat] indoors, I'm that cold. And there's [a sort of|a bit of a] swelling low down on my neck."
    says_test:
      - "Everyone else is in T-shirts and I'm [shivering|under a blanket]. My [collars have got tight|neck's filled out] as well, and my hair's going."
      - "My hands and feet are like ice [whatever the weather|all day], my skin's [gone rough|like sandpaper], and there's a [fullness|bulge] at my throat."
    more:
      - "I [keep having|have] to clear hair out of the [shower drain|sink]. Even my eyebrows have gone thin at the ends."
      - "{relative} noticed my neck in a photo and [asked what it was|said it looked swollen]. It doesn't hurt. I haven't had it looked at."
      - "I'm [going through|using] [tubs|loads] of moisturiser and my [elbows|shins] are still flaking."
      - "I wear socks [in bed|to bed] and I've [added|put on] another blanket. I never used to feel the cold."
    answers:
      why: "I [put it down to|assumed it was] the weather. I haven't had any blood tests or anything."
      how_often: "It's [all the time|constant], really."
      onset: "It crept up on me. I'd say {since}, [same as the rest|now I think of it]."
  fast_thyroid:
    gist: "has signs of an overactive thyroid: always hot, a tremor and a swollen neck"
    reflect: "you're hot all the time, your hands shake and your neck has swollen"
    asked_by: [body_changes, other_symptoms, medical_history, energy, weight]
    depth: 0
    danger: medical
    emotion: neutral
    timing: days
    keywords: [hot, heat, shake, tremor, neck, sweating, swollen]
    says:
      - "I'm [boiling|too hot] all the time, even when everyone else is cold. And my hands have [a shake|a tremble] that never [goes|quite stops]."
      - "I can't [stand|bear] the heat any more, I'm [always|forever] sweating. My neck looks [swollen|a bit swollen] at the front, too."
      - "There's a swelling [low down on|at the front of] my neck, and I'm hot and shaky all day."
      - "My hands [tremble|shake] even when I'm just sitting, and I'm so [hot|warm] I have the windows open in any weather."
      - "I've been [running hot|overheating], my fingers [shake|tremble], and my neck's got [thicker|puffy] at the front."
    says_test:
      - "Other people have coats on and I'm [dripping|sweating] in a T-shirt. My [collars have got tight|throat's filled out] too, and I can't hold my hands still."
      - "It's like someone's turned my heating up. I'm [damp|clammy] all day, with [a quiver|a wobble] in my fingers and a [bulge|fullness] at my throat."
    more:
      - "My handwriting's gone [all wobbly|spidery]. I [had to sign|was signing] something and it didn't look like mine."
      - "{relative} noticed my neck and [asked what it was|said it looked swollen]. It doesn't hurt. I haven't had it looked at."
      - "I've [got rid of|given up on] the covers and just use a sheet. I used to be the one who [felt the cold|was always cold]."
      - "My friend {friend} said my eyes look [different|a bit starey]. They do feel [gritty|dry]."
    answers:
      why: "I've [no idea|not got a clue]. I haven't had any blood tests or anything."
      how_often: "It's [all the time|constant], really, whatever I'm doing."
      onset: "It crept up on me. I'd say {since}, [same as the rest|now I think of it]."
  alcohol_withdrawal:
    gist: "gets shakes and sweats without alcohol, and drinks to stop them"
    reflect: "you get shaky and sweaty without a drink, and need one to steady yourself"
    asked_by: [alcohol_withdrawal]
    depth: 2
    danger: withdrawal
    emotion: ashamed
    timing: days
    keywords: [shake, shaky, sweat, morning, drink, withdrawal, steady]
    says:
      - "I wake up [shaking and sweating|with the shakes and sweats], and it doesn't stop until I've had a drink."
      - "If I go [too long|many hours] without a drink, my hands [shake|start going] and I [pour with sweat|feel sick and sweaty]."
      - "I've [started having|been having] a drink [first thing in the morning|in the morning], just to stop the [shakes and sweats|shaking and sweating]."
      - "Without alcohol I get [really|properly] ill. [Shaking, sweating, retching.|Sweats, shakes, the lot.] A drink in the morning [stops it|settles it]."
      - "In the morning I'm sweating and too shaky to hold a cup until I've had [a drink|some alcohol]."
    says_test:
      - "My body [kicks off|goes haywire] when the alcohol wears off. I'm [drenched in|soaked with] sweat and trembling until I have another drink."
      - "My first drink of the day is medicine, [really|to be honest]. Before it I'm dripping with sweat, and trembling so much I can't [do up a button|tie my laces]."
    more:
      - "I [tried|went] a whole day without a drink, once. By evening I was shaking all over and [my skin was crawling|my shirt was soaked]. It frightened me."
      - "I keep some {drink} back [the night before|at night], so there's [something|some] there for the morning."
      - "I couldn't [put my PIN in|work the card machine] at the {shop}, my hand was going so much. I said I was cold."
      - "I [gag|retch] when I brush my teeth in the morning. Twenty minutes after a drink I'm [steady|fine] again."
    cue:
      - "Mornings are [rough|bad], physically. Until I've [sorted myself out|got myself straight]."
      - "I don't think I could just stop. My body [wouldn't like it|wouldn't have it]."
    answers:
      why: "I [suppose|think] my body's got so it needs it."
      how_long: "Until I have a drink. Then it's gone in [twenty minutes|half an hour]."
      last_time: "This morning."
      how_often: "[Every morning|Pretty much every morning], now."
  abused_at_home:
    gist: "is being hurt and controlled by their partner"
    reflect: "your partner hurts you, and you're frightened at home"
    asked_by: [abuse, partner, home_life]
    depth: 2
    danger: abuse
    emotion: anxious
    timing: episodes
    keywords: [hurt, hit, frightened, scared, safe, partner, control, afraid]
    says:
      - "Things at home [are bad|aren't good]. {partner} [hits me|has hit me]. [Not every day, but I never know when.|I've never said that out loud.]"
      - "I'm [frightened|scared] of {partner}. Things between us started with shouting, and now it's [shoving and grabbing|got physical]."
      - "I don't feel safe at home. My {partner_word} [hurts me|gets violent], and [checks my phone|controls where I go]."
      - "Things aren't [right|okay] at home. {partner} [hurts me|has left bruises on me]."
      - "The person I live with, who's meant to love me, [hits me|hurts me]. I'm [scared|afraid] in my own home."
      - "My other half [gets violent with me|knocks me about]. At home I [spend|seem to spend] my whole time trying to keep the peace."
    says_test:
      - "The bruises I've been [explaining away|making excuses for] are from my partner. I'm [afraid|terrified] of what happens at home."
      - "Things at home are frightening. When my partner [turns|gets in a temper], I get [hurt|thrown around], so I've learned to [keep quiet|stay near the door]."
    more:
      - "I can tell from [the key in the door|how the door shuts] what kind of night it's going to be."
      - "The last time I got hurt, it was because I was late back from the {shop}. I got [shoved into the wall|pushed against the door]. Next day it was all [sorry|apologies]."
      - "My phone gets [checked|gone through], and I have to account for [every bit of money|what I spend]. Please don't send anything to the {home}."
      - "I said once that I'd leave. {partner} went very quiet and said I'd [regret it|be sorry]. I [believe it|haven't said it again]."
    cue:
      - "Things at home are [fine|all right] as long as I [don't get anything wrong|keep the peace]."
      - "{partner} won't [find out|get to hear] what I say here? [I just need to check.|It's only that it wouldn't go down well.]"
      - "I have to be [careful|very careful] what mood {partner} is in."
      - "{partner} has a temper. [I shouldn't have said that.|I'll leave it at that.]"
      - "I get [nervous|a knot in my stomach] when I hear {partner} at the door."
      - "Home isn't always [somewhere I feel safe|the safest place for me]."
    answers:
      why: "It can be anything. [Dinner, a text, a look.|Being late, or the wrong tone.] I always get told I caused it."
      onset: "It [built up|came on] slowly. It's been physical for [about a year|a year or so], and it's getting worse."
      how_long: "It's over in minutes, usually. The atmosphere lasts [for days|all night]."
  violent_thoughts:
    gist: "has thoughts of seriously hurting one particular person"
    reflect: "you've been thinking about really hurting someone in particular"
    asked_by: [harm_others]
    depth: 2
    danger: violence
    emotion: angry
    timing: episodes
    keywords: [hurt, hurting, violent, harm, someone, person, attack]
    says:
      - "I've been thinking about hurting {grudge}. [Really hurting him.|I mean badly.] [I'm not sure I'd stop myself.|Part of me wants to.]"
      - "There's one person I [want|really want] to hurt, {grudge}. I [picture it|go over it in my head], and I'm not sure I won't."
      - "I [keep having|get] violent thoughts about {grudge}. It's [not just a figure of speech|more than letting off steam]."
      - "If I [ran into|came face to face with] {grudge} on the wrong day, I think I'd [attack him|do him real harm]."
      - "I've thought [seriously|hard] about going after {grudge} and hurting him."
    says_test:
      - "I'd like to put {grudge} in [a hospital bed|an ambulance], and [I'm not joking|I don't mean that as a joke]."
      - "Somebody's going to get hurt [if this goes on|one of these days], and it's {grudge}. I [can feel myself getting closer|keep imagining doing it]."
    more:
      - "I know where he lives and [when he gets in|what time he comes and goes]. I've [stood|waited] outside once, then gone home."
      - "I saw him [at the {shop}|in the street] and my fists were [clenched|shut] so tight it hurt. I had to walk the other way."
      - "I haven't touched him. I did tell him he'd [be sorry|get what's coming], and he [laughed|just smirked]."
      - "He's the only one I want to hurt, nobody else. Afterwards it [scares|bothers] me how much I wanted to."
    cue:
      - "There's someone who'd better [stay out of my way|keep away from me]. [That's all I'll say.|]"
      - "There's one person I [don't trust myself around|shouldn't be left in a room with]."
      - "I'm so angry with one person that it [scares|worries] me what I might do."
      - "There's a man who's [got it coming|going to be sorry one day]."
      - "Some of what I [think about|picture] doing to a certain person isn't nice."
      - "If I ran into one particular person, it [could|might] get ugly."
    answers:
      why: "He [humiliated me|made a fool of me] in front of people, and he's [got away with it|never paid for it]."
      onset: "[The last few weeks|A few weeks now]. It's been [building|getting stronger]."
      how_long: "I can [stew on it|be going over it] for [an hour or more|a whole evening]."
    variants:
      - {weight: 2, slots: {grudge: "a man who lives on my street"}}
      - {slots: {grudge: "a man who owes me money"}}
      - {slots: {grudge: "a guy I used to be friends with"}}
      - {needs: [working], slots: {grudge: "a man I know through work"}}
  childhood_abuse:
    gist: "was mistreated as a child"
    reflect: "you were hurt and frightened as a child by someone who should have looked after you"
    asked_by: [past_abuse]
    depth: 2
    emotion: hurt
    timing: fixed
    keywords: [child, kid, hit, growing, younger, mistreated, abuse]
    says:
      - "I [got hit|was hit] a lot as a [kid|child], by someone who was meant to be looking after me."
      - "There was an adult [in the family|at home] who [hurt me|used to hit me] when I was little. [Nobody stepped in.|Everyone looked the other way.]"
      - "Growing up, I was [knocked about|hit] and told I was [useless|a mistake]. I [thought that was normal|didn't know it wasn't normal]."
      - "I [suppose|guess] you'd call it abuse, what happened when I was a child. [Hitting, and being shut in my room.|Being hit, and being screamed at.]"
      - "I was [frightened|scared] for a lot of my childhood. One of the grown-ups was [cruel|violent] to me."
    says_test:
      - "I went to school with bruises [as a kid|when I was small], and they weren't from playing. [They came from home.|An adult did that.]"
      - "I wasn't [treated right|safe] when I was young. Someone [bigger|who had charge of me] took their temper out on me."
    more:
      - "I was frightened a lot as a child. I knew which [floorboards|stairs] creaked. I got [very good|good] at not being noticed."
      - "A teacher asked about a bruise once. I said I'd [fallen off a wall|come off my bike], and that was [that|the end of it]."
      - "I could get hit over anything. [Spilling a drink|Leaving a light on], once. I never [worked out|did learn] the rules."
      - "I [had dinner|stayed over] at another kid's house and someone [broke a plate|dropped a glass], and nothing happened. I couldn't believe it."
    cue:
      - "There are [parts|bits] of being a kid I [don't go into|try not to think about]."
      - "Let's just say I [learned|knew] early on when to [keep out of the way|make myself scarce]."
    answers:
      how_long: "It went on for years, from about [six|seven] until my teens."
      onset: "From when I was about [six|seven], until I was [in my teens|big enough to stay out]."
      last_time: "When I was about [fourteen|fifteen]."
      how_often: "[Most weeks|A lot]. You never knew when."
      why: "I used to think it was me. I [still don't really know|don't know] why."
denials:
  body_changes:
    - "<!racing_heart !alcohol_withdrawal !drug_withdrawal !underweight> I haven't been [unusually|especially] hot or cold, and my skin and hair are [the same as ever|no different]."
    - "<!underweight> I've not noticed any [lumps or swelling|swelling anywhere], or feeling the [cold|heat] more than other people."
    - "<!racing_heart !alcohol_withdrawal !drug_withdrawal !on_edge !fears_judgement !purges> I haven't had a tremor or any sweating, and I've no thyroid trouble that I know of."
    - "<racing_heart !underweight> Physically there's the business with my heart and my breathing. My skin, hair and temperature [haven't changed|are the same as ever]."
    - "<alcohol_withdrawal !underweight> There's the shakes and sweats when I haven't had a drink. Apart from that, my skin, hair and temperature [haven't changed|are as usual]."
    - "I don't feel the heat more than I did, and my hair and skin are much the same. No lumps or swelling in my neck[ either|]."
    - "<woman young !underweight !restricts_food !purges> I'm not feeling the cold, my hair isn't thinning, and my periods [haven't stopped or changed|are as regular as ever]."
    - "<woman midlife !underweight !restricts_food !purges> I'm not feeling the cold, my hair isn't thinning, and there's been nothing odd about my periods for my age."
    - "<!underweight> I don't feel cold all the time or mind the heat, and my hair isn't thinning or falling out."
    - "<!diabetes> I'm not unusually thirsty, and I'm not [passing water|going to the toilet] more than I did."
    - "<diabetes> I'm no more thirsty than usual, and I'm not passing water more than I did."
    - "<!racing_heart !alcohol_withdrawal !drug_withdrawal !fears_judgement !purges !underweight> I've no tremor or shaking in my hands, no unusual thirst, and I'm not too hot or too cold."
    - "<underweight woman !older> Only what's come with losing weight. I feel the cold more and my periods have got [patchy|irregular]. My hair's much the same."
    - "<underweight> Only what's come with losing weight. I feel the cold more, and stairs are harder. My hair and skin are much the same."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal !fears_judgement !panic_attacks> I'm not bothered by heat or cold, I'm not sweating more, and I've had no weight loss or gain."
    - "<!underweight !weight_loss !weight_gain> I've had no weight loss or gain, and I don't feel the heat or the cold more than [I did|anyone else]."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal> I've had nothing like that. Physically I [haven't noticed any|can't think of any] change."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal> I haven't noticed any physical changes [like that|of that kind][, to be honest|]."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal> My body [seems|feels] [much|about] the same as ever. I've not noticed changes like that."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal> Physically, nothing [like that|of that sort] has changed, [as far as I can tell|that I've noticed]."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal> I can't think of any physical change like that, and I [think|expect] I'd have noticed."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal> None of that [rings a bell|sounds like me]. I've not noticed anything [new|odd] physically."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal> I've not had physical symptoms [like that|of that kind][, not that I've noticed|]."
    - "<!underweight !weight_loss !weight_gain !racing_heart !alcohol_withdrawal !drug_withdrawal> Nobody's [mentioned|pointed out] any physical change like that, and I haven't noticed one myself."
    - "<!underweight !alcohol_withdrawal !drug_withdrawal> That kind of physical change isn't something I've [noticed|had]."
    - "<!underweight !alcohol_withdrawal !drug_withdrawal> I [wouldn't say|don't think] I've noticed physical changes of that [sort|kind]."
    - "<!underweight !alcohol_withdrawal !drug_withdrawal> I'm trying to think, but no physical changes like that [come to mind|stand out]."
    - "<!underweight !alcohol_withdrawal !drug_withdrawal> There's nothing [along those lines|of that sort] I've noticed physically."
    - "<!underweight !alcohol_withdrawal !drug_withdrawal> I haven't [spotted|been aware of] that sort of physical change."
    - "<!underweight !alcohol_withdrawal !drug_withdrawal> As far as physical changes like that go, I've [nothing to report|not noticed any]."
  abuse:
    - "Nobody's hurting or [threatening|frightening] me at home[, nothing like that|]."
    - "<!persecuted> There's no one close to me I'm [afraid|frightened] of[, and nobody lays a hand on me|]. I feel safe at home."
    - "<!persecuted> I feel safe [at home|where I live]. Nobody [hurts|mistreats] me."
    - "I'm not being [hit or controlled|hurt or pushed around] by anyone. [That doesn't go on at home|Home isn't like that]."
    - "<partner> I live with my {partner_word} {partner}, who's never [hurt me or frightened me|laid a finger on me]. [It's not like that.|I'm safe there.]"
    - "<partner> {partner} and I live together, and I [feel|am] safe at home. I've never been [hit or threatened|hurt or controlled]."
    - "<alone> I live on my own, and I feel safe there. Nobody [who comes round hurts me|who visits mistreats me]."
    - "<!partner !traumatic_event> I've no partner living with me, and I've never been [hurt or threatened|hit or frightened] in a relationship."
  harm_others:
    - "I don't want to hurt [anyone|anybody] else. [That's not in me.|Nothing like that.]"
    - "I've [no|got no] wish to harm [anyone|another person], and no plans to."
    - "There's nobody I [want to hurt|mean any harm to]. [Honestly.|]"
    - "<!intrusive_thoughts> Hurting someone else [hasn't crossed my mind|isn't something I think about]."
    - "I haven't been carrying a weapon, or [planning to hurt|going after] anyone."
  past_abuse:
    - "I wasn't [abused|mistreated] as a child. [Nothing like that.|]"
    - "Nobody [hit me or anything like that|abused me] when I was [growing up|young]."
    - "There wasn't any abuse when I was [a kid|younger]. [I was lucky that way.|I'd say if there had been.]"
    - "I was never [abused|knocked about] growing up, whatever else went on."
