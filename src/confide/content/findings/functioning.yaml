findings:
  withdrawn:
    gist: "has pulled away from friends"
    reflect: "you've pulled away from people and hardly see your friends"
    asked_by: [friends]
    depth: 0
    emotion: sad
    timing: days
    keywords: [friends, people, seeing, cancel, withdrawn, pulled away, alone]
    says:
      - "<unwell> I've [stopped|pretty much stopped] seeing my friends. {friend} [keeps messaging|still texts] and I [don't reply|leave it unanswered]."
      - "I [keep cancelling|cancel] on people. I say yes, and then [on the day|when it comes to it] I [make an excuse|back out]."
      - "<unwell> I've [pulled away|drifted away|cut myself off] from [everyone|people], [really|to be honest]. Even my friend {friend}."
      - "<unwell> I [hardly|barely] see [anyone|my friends] now. It's not them, I just [keep to myself|don't pick up the phone]."
      - "<unwell> I used to see {friend} [all the time|a lot]. Now I [let the phone ring|keep putting it off], and it's the same with [everyone else|all my friends]."
      - "<young unwell> I've [basically|kind of] disappeared on my friends. I've muted the group chat and I [don't go to anything|never show up]."
      - "<unwell> Apart from my {partner_word} {partner}, I [hardly|don't really] see anybody. I've let my friends [slide|drop]."
      - "I've been seeing [a bit |]less of my friends lately. I [keep meaning|mean] to call {friend} and then put it off."
      - "<!unwell> I've [turned down|skipped] a few things with friends lately. I haven't dropped anyone, I've just been staying in more."
      - "<!unwell> I've been [a bit of a homebody|keeping to myself a bit], so I'm behind on seeing people."
    says_test:
      - "<unwell> I've turned into [a bit of a hermit|a recluse]. Invitations come and I [duck|wriggle out of] them."
      - "<unwell> My social life has [dried up|dwindled to nothing], and that's my doing. I've gone [quiet|silent] on [everybody|the lot of them]."
      - "<unwell> I owe [everyone|so many people] a call. I've [shut|been shutting] them out."
      - "I've been [slack|slow] about meeting up with people. I owe {friend} a call."
      - "<!unwell> My social life's gone a bit quiet, by my own choice. I've been [picking|choosing] the sofa over going out."
    more:
      - "I missed my friend {friend}'s birthday. I [said I had a cold|said something had come up], and [stayed in|sat at home]."
      - "<unwell> I don't even answer friends. I [type|start] a reply and then [delete it|don't send it]. And then it's been so long that I'd have to explain."
      - "<unwell> Friends [ask me to things less|are starting to stop asking]. I [can't|don't] blame them."
      - "<unwell> I can't face seeing people. Someone knocked [the other day|last week] and I [kept still|stayed where I was] till they went."
      - "<unwell> When plans fall through, I'm [relieved|so relieved]. I used to be the one [making them|organising things]."
      - "<!unwell> I do answer friends in the end. It just takes me [a few days|longer than it did]."
      - "<!unwell> I expect I'll see more of people once things [calm down|settle]."
      - "{friend} suggested meeting up and I said [maybe next week|another time]."
    answers:
      how_often: "I [rarely|don't often] see friends now. I turn down [more than I say yes to|most things]."
      last_time: "I haven't [properly|really] seen anyone in [weeks|a good while]."
      why: "Seeing people feels like an effort just now. It's [easier|simpler] [not to go|to stay in]."
  impaired:
    gist: "is struggling to manage daily life"
    reflect: "this is getting in the way of your everyday life"
    asked_by: [functioning]
    depth: 0
    emotion: disappointed
    timing: days
    keywords: [life, everyday, daily, manage, behind, affecting, ordinary]
    says:
      - "All this is getting in the way of [everything|my whole life]. Ordinary things [don't get done|keep piling up]."
      - "I'm not [managing|keeping up with] everyday life like I did. I do [the bare minimum|what I absolutely have to] and the rest [slides|gets left]."
      - "My life's got [a lot|so much] smaller because of this. There's [so much|a lot] I used to do [without thinking|easily] that I don't now."
      - "I'm behind with [everything|just about everything]. [Errands|Letters], appointments, [normal|basic] stuff. This [takes up|has taken] so much of my life."
      - "My days [get arranged|end up built] around this now. I can't [just get on with things|run my life] the way I used to."
      - "My {partner_word} {partner} has had to [take over|pick up] a lot of what I used to do. I'm not [managing|keeping on top of] day-to-day things."
      - "<young_children> I do what {child} needs, [just about|more or less], and everything else in my life is [slipping|falling behind] because of this."
    says_test:
      - "The wheels are coming off, [a bit|to be honest]. I keep dropping the ball on [simple|routine] things."
      - "All this has [spilled|leaked] into every [part|corner] of my week. I'm [scraping by|just about getting by], and no more."
      - "I used to be [someone who got things done|pretty capable]. Now a normal day is [often more than I can handle|a real stretch]."
    more:
      - "Everyday things aren't getting done. There's a pile of [envelopes|letters] by the door I haven't [opened|dealt with]. I just [add to it|step round it]."
      - "I keep putting off appointments. I've [moved|rescheduled] the dentist [twice|three times]. They were [a bit short with me|very polite about it] last time."
      - "I [promised to|said I would] help {relative} with something and I [never turned up|had to back out]. That's not like me."
      - "A light bulb went in the [hall|kitchen] a while ago. It's a two-minute job, and [it's still not done|I just walk through in the dark]."
      - "From outside it [probably looks|might seem] like I'm getting by. Nobody sees [what gets left|what it takes]."
    answers:
      how_much: "I'm doing [maybe|about] half of what I used to, [if that|on a good week]."
      why: "Dealing with this takes [so much|such a lot] out of the day. There's not [much|enough] left for [the rest|anything else]."
  work_trouble:
    needs: ["!retired", "!unemployed"]
    gist: "is struggling with work or studies"
    reflect: "your work is suffering because of this"
    asked_by: [work_impact]
    depth: 0
    emotion: ashamed
    timing: days
    keywords: [work, job, behind, mistakes, studies, deadlines, time off]
    says:
      - "My work's [suffering|really slipped]. I'm [falling behind|getting behind] and making mistakes I [never used to|wouldn't normally]."
      - "I'm not keeping up with my work. I've [missed days|had days off] because of this, and [it's been noticed|people have noticed]."
      - "I'm [doing|getting through] a fraction of the work I should be. I've been [covering it up|hiding it], but [I can't for much longer|it's starting to show]."
      - "The standard of my work has [dropped|gone right down]. Things are [late|handed in late], or [half done|not done at all]."
      - "<working> My boss, {boss}, [took me aside|had a word with me] about my work. I've been [slipping|making mistakes], and I couldn't [argue|deny it]."
      - "<working> I'm [struggling|really struggling] at {workplace}. I've [called in sick|taken days off], and when I'm there I'm not [pulling my weight|much use]."
      - "<student> I'm [way|so far] behind with my {course} course. I've [missed|been skipping] classes and [asked for extensions|let deadlines go by]."
      - "<student> My [grades|results] have [dropped|really slipped]. I'm not [handing things in|getting the work done] like I did."
    says_test:
      - "I used to be [reliable|good at what I do]. Lately I'm [barely scraping through|only just getting away with it], and there's a backlog building up."
      - "My [performance|attendance] has [taken a hit|gone downhill], and questions are [being|starting to be] asked."
      - "<working> I'm on thin ice at {workplace}. Other people are [carrying me|picking up my slack]."
    more:
      - "There's [a message|an email] asking about some work I haven't finished. I [haven't answered it|can't bring myself to open it]."
      - "My work's slipping. I [got|did] something really basic wrong [last week|the other day], and someone else [spotted it|had to point it out]."
      - "Some days I can't face going in. I got [all the way there|as far as the door] one day, and then [turned round|went home] and said I was [ill|sick]."
      - "<working> Someone at {workplace} has been quietly [redoing|fixing] bits of my work. [Neither of us has mentioned it|I'm not supposed to know]."
      - "<student> I had a group project and the others [did my part|ended up covering for me]. They [were nice about it|didn't say much]."
    answers:
      how_much: "I've missed [a few|several] days, and I get [maybe|about] half as much done when I'm there."
      why: "I can't leave all this at the door. It [comes in with me|comes along too], and the work [gets what's left|comes second]."
  self_neglect:
    gist: "has let washing and housework go"
    reflect: "looking after yourself and your home has slipped"
    asked_by: [self_care]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [wash, shower, clothes, dishes, mess, housework, looking after]
    says:
      - "I'm not [looking after|taking care of] myself. I [skip showers|don't shower like I should], and I [wear|stay in] the same clothes."
      - "I've let [washing|showering] go. [Brushing my teeth, even|My teeth too]."
      - "I've let the housework go [completely|altogether], and myself [with it|too]. [Dishes|Laundry], showers, none of it's getting done."
      - "I've [stopped|more or less stopped] doing the basics. [Washing my hair|Having a shower], putting on clean clothes, [tidying up|cooking a real meal]."
      - "I [only|really only] [wash|clean myself up] if I have to be somewhere. [Otherwise|The rest of the time] I [don't bother|stay in what I slept in]."
      - "<alone> With nobody there to see, I've [let myself go|stopped bothering]. I don't [shower|wash] enough and the {home} is [a mess|in a state]."
      - "My {partner_word} {partner} had to [tell|remind] me to [take a shower|change my clothes]. That's how [far|much] I've let things go."
    says_test:
      - "My hygiene [isn't what it should be|has gone downhill]. I'm [getting by on|relying on] deodorant."
      - "I've got [pretty|a bit] [grubby|scruffy], and so has my room. I used to [take some pride|be particular]."
      - "Keeping myself clean and [presentable|decent] has [fallen by the wayside|dropped off the list]."
    more:
      - "I [ran|turned on] the shower the other day, [stood there|sat next to it], and turned it off again."
      - "I've stopped doing laundry. I pick clothes off the floor and [sniff them|see which is least bad]. [That's the system|That's laundry now]."
      - "I [couldn't tell you|don't know] when I last changed my sheets. [I used to do it every week|I try not to think about it]."
      - "There are [mugs|cups and plates] by my bed with [things growing in them|a skin on them]. I [see them|look at them] every day."
      - "I've let the place get into a state. {relative} wanted to [drop by|come over] and I said I was out. I didn't want [anyone seeing|to be seen like that]."
    cue:
      - "I made [a bit of an|a special] effort for today. [You're not seeing the usual|It's not always like this]."
      - "I wouldn't want you [turning up|dropping in] [unannounced|without warning], put it that way."
      - "Some things have [slipped|slid] that I'm [a bit|kind of] embarrassed about."
    answers:
      how_often: "I shower [once or twice a week|maybe twice a week]. It used to be every day."
      why: "It's so many steps. I [think|tell myself] I'll do it [later|in a bit], and then it's [tomorrow|the next day]."
denials:
  friends:
    - "I still see my friends. I [saw|caught up with] {friend} [just last week|the other day]."
    - "<!stressor !stormy_relationships> I haven't [pulled away from|dropped] anyone. My friend {friend} and I [talk|are in touch] as much as ever."
    - "I see people [about as much as|as often as] I [always did|ever have], [give or take|I'd say]."
    - "I've got [a few|a couple of] good friends and I [keep up with|make time for] them. {friend} [especially|most of all]."
    - "<!fears_next_attack !avoids_reminders !persecuted !anhedonia> If my friend {friend} [suggests something|asks me to do something], I [usually|generally] go. I'm not shutting myself away."
    - "<!drink_causes_harm !drug_causes_harm !impaired> I'm [still|very much still] in touch with my friends. [That side of things hasn't changed|I answer the phone, I turn up]."
  functioning:
    - "<!work_trouble !self_neglect !withdrawn> I'm still getting [everything|things] done, day to day. [It hasn't stopped me|Nothing's really been dropped]."
    - "<!work_trouble !self_neglect !avoids_reminders !avoids_people !fears_next_attack> Whatever else is going on, I [keep up with|manage] the everyday [stuff|things]."
    - "<!work_trouble !self_neglect !withdrawn !rituals_take_hours> My daily life [carries on|goes on] [much as usual|pretty much as normal]. You [probably wouldn't|wouldn't] see a difference from outside."
    - "<!work_trouble !self_neglect !withdrawn !avoids_people !avoids_reminders !fears_next_attack !anhedonia> I wouldn't say I'm [being stopped from doing|missing out on] [anything|much]. I [still do|get through] what I need to."
    - "<!work_trouble !self_neglect !withdrawn !drink_causes_harm !drug_causes_harm> Practically speaking, I'm [managing|on top of things]. [Errands get done|Things get done], I turn up where I'm meant to."
    - "<!work_trouble !self_neglect !withdrawn> My routine's [held up|holding], [so far|more or less]. I can [still|usually] do what the day needs."
    - "<unwell> My daily life mostly holds together. [Errands and bills|Shopping and paperwork] still get [done|dealt with]."
    - "<unwell> Day to day I [can still|still] [manage|handle] things like appointments and errands[, at least|]."
    - "<work_trouble> It's my work that's suffered. The rest of daily life, errands and so on, I [still manage|keep up with]."
    - "<!unwell> Day to day I'm [coping|managing fine]. [Errands, bills, appointments|The shopping, the paperwork], it all gets done."
    - "<!unwell !work_trouble !self_neglect> I'm keeping up with everything I have to do. None of this has [stopped me|got in the way of my daily life]."
    - "<unwell !work_trouble !self_neglect !withdrawn !avoids_people !avoids_reminders !fears_next_attack !rituals_take_hours !drink_causes_harm !drug_causes_harm> I'm coping with the day-to-day things. [They get done|I keep up]."
  work_impact:
    - "<working> Work's [going okay|all right]. I'm keeping up, and my boss, {boss}, [hasn't had any complaints|seems happy enough]."
    - "<working> I'm [managing|doing] [fine|all right] at {workplace}. My work [hasn't suffered|is the same as ever]."
    - "<working> I [turn up|go in] and I do the job [properly|as well as I ever did]. I haven't been [taking time off|falling behind]."
    - "<student> I'm keeping up with my {course} course. My [grades|results] [haven't slipped|are about the same]."
    - "<student> Studying's [going okay|all right]. I [go to|make it to] my classes and things get handed in."
    - "<retired> I'm retired, so there's no [work|job] for anything to [get in the way of|interfere with]."
    - "<retired> Work's [behind me|all finished] now. I was {former_job} [before I retired|until I retired]."
    - "<unemployed> I'm [not working|out of work] [at the moment|right now], so there's no job to be affected."
    - "<unemployed> I [don't have|haven't got] a job just now. I was {former_job} [before|last]."
    - "<working !unwell> I'm coping [fine|well] at {workplace}. No time off, no mistakes, nothing's slipped."
    - "<student !unwell> I'm coping [fine|well] with my course. I haven't missed classes or deadlines."
  self_care:
    - "I [look after|take care of] myself [fine|all right]. I shower, I [put on|wear] clean clothes, all that."
    - "Washing, cooking and housework [get done|still get done], [same as ever|as much as they ever did]."
    - "<!impaired> I'm keeping on top of the basics. The {home} [isn't a show home|isn't perfect], but it's [decent|clean enough]."
    - "I haven't let myself go. I'm [washed and dressed|showered and dressed] [every day|each day]."
    - "I [manage|keep up with] the laundry and the dishes [well enough|okay], and I keep myself clean."
    - "Keeping myself and the place [clean|presentable] [isn't a problem|is something I still do]."
