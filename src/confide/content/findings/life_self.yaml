# Ordinary life that every patient has: who they are and how they spend their time.
findings:
  life_name:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [name]
    gist: "gave their name"
    says:
      - "[It's|I'm] {full_name}. [Just {name} is fine|Call me {name}|{name} is fine]."
      - "{full_name}, but [everyone calls me|you can call me|I go by] {name}."
      - "[My name's|It's] {full_name}. [No need to be formal|I don't mind first names], {name} will do."
      - "[Oh, |]{name} is [fine|good]. It's {full_name} [on the form|if you need the whole thing]."
      - "<young> [Just|Um,] {name}. [Well, |]{full_name}."
      - "<older> {full_name}. [Do|Please] call me {name}, [everybody does|I don't stand on ceremony]."
    more:
      - "[There's not much to it|There's no story behind it]. I think my {mum} just liked the name."
      - "I've [always|only ever] been {name}. No nickname [ever|really] stuck."

  life_age:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [age]
    gist: "gave their age and birthday"
    says:
      - "I'm {age}. [My birthday's|I was born on] {birthday}."
      - "[I'm |]{age}, and my birthday [is|falls on] {birthday}."
      - "I [turned|was] {age} [last birthday|on my last birthday]. That's {birthday}."
      - "[Born on|My birthday's] {birthday}, [so|and] I'm {age} [now|at the moment]."
      - "<young> [I'm|Um, I'm] {age}. Birthday's {birthday}."
      - "<older> I'm {age}, [believe it or not|if I've counted right]. My birthday's {birthday}."
    more:
      - "I've never [made much of|been one for] birthdays, [really|to be honest]."
      - "I [always|still] have to [think for a second|stop and work it out] when people ask."

  life_address:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [address]
    gist: "said where they live"
    says:
      - "I live [in|here in] {town}. [It's|The address is] {street}."
      - "[I'm at|It's|I live at] {street}, [in |]{town}."
      - "I live in {town}, at {street}. It's [just an ordinary|a smallish] {home}."
      - "[Home's|I live in] {town}. The {home} is [at |]{street}."
      - "<with_parents> I'm [still |]at the family {home}, {street}, [in |]{town}."
      - "<partner> [We're|We live] at {street}, [in |]{town}."
    more:
      - "It's [an ordinary|a normal] sort of street. There's a {shop} [close by|not far away]."
      - "The {home} [could do with|needs] a bit of work, but [it does the job|there's enough room]."

  life_faith:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [faith]
    gist: "is not religious"
    says:
      - "I'm not [religious|a religious person], [really|to be honest]."
      - "Religion's never [been my thing|meant much to me]. [Weddings and that's about it|I've nothing against it]."
    more:
      - "Religion just [wasn't around|never came up] when I was [growing up|a kid]."
      - "I [can see|get] why people like it. It's just never [clicked|done anything] for me."
    variants:
      - {weight: 5}
      - weight: 3
        gist: "was brought up with a faith but no longer practises"
        says:
          - "I was [brought up|raised] religious, but I [drifted away|let it slide] [in my teens|as a teenager]."
          - "I had [plenty|a lot] of religion as a kid. I don't [practise|really keep it up] now."
        more:
          - "There was no big [falling out|decision]. I just stopped going to services."
          - "I still know all the words[, funnily enough|]. [It sticks with you|You don't forget]."
      - weight: 2
        gist: "has a private faith"
        says:
          - "I [do believe|believe] in God, in my own way. I don't [go to services|make a show of it]."
          - "I've got a faith, but it's [a private thing|pretty private]. I pray [now and then|sometimes]."
        more:
          - "My praying is [mostly|usually] just a few words in my head, [nothing formal|nothing you'd find in a book]."
          - "I got it from my grandmother, [I think|mainly]. She never missed her prayers."
      - weight: 2
        slots: {has_faith: "yes"}
        gist: "has a faith that matters to them"
        reflect: "your faith is an important part of who you are"
        says:
          - "My faith [matters a lot|is important] to me. I was [brought up|raised] in it and I've kept it."
          - "I'm [fairly|pretty] religious[, actually|]. I try to pray [every day|most days]."
        more:
          - "I've known some of the people I worship with [most of my life|since I was small]."
          - "I don't have [all the answers|it all worked out]. It's [just|more] how I was taught to live."
      - weight: 2
        gist: "is unsure what they believe"
        says:
          - "I [think|suppose] there might be something out there, but I don't [follow|belong to] any religion."
          - "I've never [made my mind up|decided] about God. I'm not [religious as such|part of anything]."
        more:
          - "I [wonder|think] about it now and then and [never get anywhere|end up where I started]."
          - "I like [sitting in|going into] old churches, for the quiet. That's [as far as it goes|about it]."

  life_legal:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [legal]
    gist: "has no criminal record"
    says:
      - "I've never been [charged with|convicted of] anything. [No record|I've got no record at all]."
      - "I [haven't got|don't have] a [criminal |police ]record, [or anything like that|and I never have]."
      - "I've never been arrested or in trouble with the police, and I've no court case [coming up|hanging over me]."
      - "I've no legal problems. I've never been in prison or on probation, or [charged with|stopped for] drunk driving."
    more:
      - "There's [nothing to tell|no story there], [honestly|really]."
      - "I [got called for|got a letter about] jury duty once, and they didn't even need me."
    variants:
      - {weight: 8}
      - weight: 3
        needs: ["!young"]
        gist: "has had a speeding ticket and has no criminal record"
        says:
          - "I got a speeding ticket [years ago|years back]. I've never been charged with [a crime|anything serious]."
          - "An old speeding ticket is the only thing on my record[, and that's years ago|]."
        more:
          - "I [missed|didn't see] the sign. I paid it and [that was that|that was the end of it]."
          - "{friend} [teased me|went on] about it for [weeks|ages]."
        answers: {onset: "Oh, [years ago|years back] now."}
      - weight: 1
        gist: "had a police warning as a teenager"
        says:
          - "I got a [warning|talking-to] from the police when I was fifteen, for trespassing. I've no record[, though|]."
          - "The police [brought|drove] me home once as a [kid|teenager], for climbing into a building site. I was never charged."
        more:
          - "There were [a few|a bunch] of us, and I was the slowest over the fence."
          - "It was [a dare|just a stupid dare]. Nothing [came of it|went on paper]."
        answers: {onset: "I was fifteen."}

  life_job:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [job]
    gist: "described their occupation"
    says:
      - "<working> [I'm|I work as] {job}[, at {workplace}|]."
      - "<working> My job's at {workplace}. I'm {job} [there|for them]."
      - "<working> [I'm|I work as] {job}, [here in|in] {town}."
      - "<student> I'm a student. I'm [doing a degree in|studying] {course}."
      - "<student> I'm [studying|doing a degree in] {course}, so [no proper job yet|no career as such yet]."
      - "<retired> I'm retired [now|these days]. I [was|used to be|worked as] {former_job}."
      - "<retired> I [don't work any more|have finished working]. I'm retired."
      - "<unemployed> I'm [not working|out of work] [at the moment|right now]. I [was|used to be] {former_job}."
      - "<!working !student !retired> I [haven't got|don't have] a job [at the moment|right now]."
    more:
      - "I [sort of|more or less] fell into what I ended up doing. There was never a [big|grand] plan."
      - "When I was [little|a kid] I wanted to be a vet. [That didn't last|So much for that]."
      - "<working> I [report|answer] to my boss, {boss}. It's [mostly|pretty much] the same faces every day."
      - "<student> It's [lectures|classes] and a lot of [reading|deadlines]. I picked {course} because of a teacher I had."
    variants:
      - needs: [working, young]
        answers: {onset: "I've been there [about a year|a year or so].", how_much: "It's full time, [about|roughly] forty hours.", how_often: "Five days a week[, normally|]."}
      - needs: [working, "!young"]
        weight: 3
        answers: {onset: "I've been there [about|coming up to] four years.", how_much: "It's full time, [about|roughly] forty hours.", how_often: "Five days a week[, normally|]."}
      - needs: [working, "!young"]
        weight: 2
        answers: {onset: "I've been with them [about|nearly] eight years.", how_much: "I'm down for [about|around] thirty hours a week.", how_often: "Four days a week[, normally|]."}
      - needs: [student]
        answers: {onset: "I started [last year|the course last year].", how_much: "[About|Around] fifteen hours of classes, and the reading on top.", how_often: "I've got classes four days a week."}
      - needs: [retired, "!stressor"]
        answers: {onset: "I retired [a few years ago|a few years back].", how_much: "I don't do any paid work now."}
      - needs: [unemployed, "!stressor"]
        answers: {onset: "I've been out of work [about a year|a year or so].", how_much: "I've no hours at all at the moment."}
      - needs: ["!working", "!student", stressor]
        answers: {how_much: "I don't do any paid work at the moment."}

  life_money:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [money]
    gist: "has just enough money to get by"
    says:
      - "There's not a lot of money [spare|left over]. I have to [keep an eye on it|be careful]."
      - "Money's [on the tight side|a bit tight], [same as for most people|with prices what they are]."
    more:
      - "[Everything's|It's all] gone up. I [really |]notice it at the {shop}."
      - "Once the bills [have gone out|are paid] there's [not much|very little] to play with."
    variants:
      - {weight: 3}
      - weight: 4
        needs: ["!unemployed", "!student", "!stressor", "!past_reckless", "!impulsive", "!drug_causes_harm"]
        gist: "is managing financially"
        says:
          - "Money's [all right|okay]. I'm not [rich|rolling in it], but the bills get paid."
          - "I [manage|get by] [fine|okay] for money. [No debts to speak of|I don't owe anything much]."
        more:
          - "I [put|try to put] a little [aside|away] each month, when I can."
          - "I've always been [fairly|pretty] careful. I don't gamble or anything."
      - weight: 2
        needs: ["!young", "!unemployed", "!student", "!stressor", "!past_reckless", "!impulsive", "!drug_causes_harm", "!abused_at_home"]
        gist: "is financially comfortable"
        says:
          - "I'm [lucky|fortunate] with money, [really|I suppose]. There's enough, and some savings."
          - "Financially I'm [comfortable|doing okay]. I know not everyone can say that."
        more:
          - "I started [saving|putting money away] young and [just |]kept it up."
          - "If something breaks I can [get it fixed|replace it]. That's what I call comfortable."
      - weight: 2
        needs: ["!student"]
        gist: "has some credit card debt"
        reflect: "money is tight and there is some debt to pay off"
        says:
          - "I've got [a bit|some money] on a credit card that I'm [chipping away at|slowly paying off]."
          - "Money's [not great|so-so]. There's a credit card I never [quite|seem to] clear."
        more:
          - "The debt was [mostly|mainly] a couple of big bills landing at once."
          - "I pay [a bit over|just over] the minimum, so it [hardly moves|goes down very slowly]."
        answers: {how_much: "[A couple of|About two] thousand, on the card."}
      - weight: 8
        needs: [student]
        gist: "lives on a student loan"
        says:
          - "I'm [living on|on] a student loan, so [I'm always a bit broke|there's never much money]."
          - "[Typical|Usual] student [money|finances]. The loan comes in and [it's gone|it disappears]."
        more:
          - "The last few weeks before the next payment are [always|usually] [lean|tight]."
          - "Everyone on my course is [the same|in the same boat], [pretty much|really]."
      - weight: 8
        needs: [unemployed]
        gist: "is short of money while out of work"
        reflect: "money is tight without a wage of your own"
        says:
          - "Money's [tight|pretty tight], with me not [working|earning]."
          - "Without a wage of my own I have to [watch|count] every penny."
        more:
          - "I've cancelled [everything|whatever] I could. I [buy|get] the cheap version of everything at the {shop}."
          - "There's [a bit of|some] benefit money, but it doesn't [go far|stretch]."

  life_education:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [education]
    gist: "was an average pupil and finished school"
    says:
      - "I was [about average|middle of the road] at school. I [finished|got through] with [okay|decent enough] grades."
      - "I did [all right|okay] at school. [Never top, never bottom|Nothing special], and I finished."
    more:
      - "My reports [all|always] said I could do more if I [pushed|applied] myself."
      - "I liked [anything|the subjects] where you made something. I couldn't [stand|do] algebra."
    variants:
      - {weight: 4}
      - weight: 3
        gist: "did well at school"
        says:
          - "I did [well|pretty well] at school. I [got|always had] good grades."
          - "Schoolwork [came fairly easily|was never a problem]. I was one of the ones who [did the homework|handed things in on time]."
        more:
          - "I had [a great|a really good] English teacher who used to lend me books."
          - "I won a prize [once|one year]. I've [probably|likely] still got the certificate somewhere."
      - weight: 2
        gist: "found school hard and did better later"
        says:
          - "I wasn't [much good|great] at school. I [scraped through|only just got through], and did better once I could pick what I learned."
          - "School and I didn't [really |]get along. I [caught up|did my real learning] afterwards."
        more:
          - "I learn by [doing things|trying things], not [from a board|by being talked at]."
          - "I had to [retake|redo] a couple of exams. I got there [in the end|eventually]."
      - weight: 1
        gist: "has dyslexia, picked up late at school"
        says:
          - "I'm dyslexic, and school didn't [spot|notice] it until I was fourteen. I did [okay|all right] after that."
          - "School was [hard going|a slog] until they [worked out|realised] I had dyslexia. I finished, though."
        more:
          - "I was given extra time in exams, and it made [a big|a real] difference."
          - "My spelling's still [terrible|all over the place]. [Thank goodness for|I rely on] spellcheck."

  life_hobbies:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [hobbies]
    gist: "named their hobbies"
    says:
      - "My [thing|main thing] has always been {hobby}. [That and|And, at home,] {pastime}."
      - "[For years|For a long time] my [big|main] thing's been {hobby}. [Otherwise it's|The other one is] {pastime}."
      - "If you asked [anyone who knows me|my friend {friend}] about my hobbies, [you'd hear|the answer would be] {hobby}. [Maybe|And probably] {pastime} too."
      - "Hobby-wise it's [always been|mostly been] {hobby}, [plus|and] {pastime} for something quieter."
      - "I got into {hobby} [years ago|a long time ago], and [there's|I suppose there's] {pastime} as well."
      - "<!anhedonia !withdrawn !impaired> I [like|enjoy] {hobby} when I get the [chance|time], and {pastime} [at home|in the evening]."
    more:
      - "It was {friend} who [got me into|started me on] {hobby}. I [only|just] went along to be polite."
      - "I was never [that|especially] serious about {hobby}. [It just suited me|I just took to it]."
      - "I picked up {pastime} from {relative}, [years ago|way back]."
    answers:
      onset: "Oh, [years|years and years]. I couldn't tell you exactly when I started."

  life_exercise:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [exercise]
    gist: "has no exercise routine"
    says:
      - "I don't have [any kind of|much of an] exercise routine. I've never been [a gym person|one for the gym], [really|to be honest]."
      - "I don't [really |][exercise|work out] for the sake of it. [I know I should|I probably should]."
      - "[Regular|Planned] exercise has never been my [thing|strong point]. I [don't|just don't] stick to a routine."
      - "I don't do [workouts|a fitness routine] or anything. I [keep meaning|always mean] to [start|sort something out]."
      - "Exercise-wise there's nothing [regular|set]. I've [never|not ever] [got into|kept up] the habit."
    more:
      - "I joined a gym once and went [about|maybe] three times."
      - "I've got the running shoes[ and everything|]. They [still look new|have hardly been worn]."
    answers: {how_often: "Nothing [regular|you could call regular].", how_much: "[Not a lot|Not much], and none of it planned.", onset: "I've [always|pretty much always] been like that."}
    variants:
      - {weight: 3}
      - weight: 4
        needs: ["!slowed", "!self_neglect"]
        gist: "walks for exercise"
        says:
          - "[Walking's|Going for a walk is] my [main|usual] exercise. [Nothing strenuous|Nothing that gets me sweating]."
          - "I walk [a bit|a fair bit], [mostly|usually] just around [where I live|the neighbourhood]."
          - "I [go for|take] a walk [three or four|a few] times a week, [about|for roughly] half an hour."
          - "For exercise I [just|mainly] walk. [Half an hour|Thirty minutes] or so, [every other day|a few days a week]."
          - "I'm [more of|more] a walker than a gym person. I [do|get in] a loop near home [a few times a week|every couple of days]."
        more:
          - "There's a loop I do from the {home}. [Same way every time|I hardly ever vary it]."
          - "I don't count steps or anything. [If it's raining|If the weather's bad] I [skip it|don't bother]."
        answers: {how_often: "Three or four times a week[, I'd say|].", how_much: "[About|Roughly] half an hour at a time.", how_long: "Half an hour[ or so|].", onset: "[For years|A good few years now]."}
      - weight: 2
        needs: ["!fatigue", "!anhedonia", "!slowed", "!withdrawn", "!self_neglect", "!avoids_people", "!fears_next_attack", "!underweight"]
        gist: "goes to a gym"
        says:
          - "I [go to|get to] the gym [a couple of times|twice] a week. [Nothing heroic|Nothing too serious]."
          - "I've got a gym membership, and I [do actually|mostly] use it. [Twice|A couple of times] a week[, usually|]."
          - "I [work out|exercise] at a gym twice a week, [about|roughly] forty-five minutes [a time|each go]."
          - "I joined a gym [about|maybe] a year ago and I've [kept it up|stuck with it]. Two [visits|sessions] a week."
          - "My [main|regular] exercise is the gym, two [days|times] a week. [Just|Mostly] the bike and some machines."
        more:
          - "I do a bit on the bike and a few of the machines."
          - "I go when it's [quiet|less busy], so I don't have to wait for anything."
        answers: {how_often: "Twice a week[, usually|].", how_much: "[About|Roughly] forty-five minutes a time.", how_long: "Forty-five minutes[ or so|].", onset: "I joined [about|maybe] a year ago."}
      - weight: 2
        needs: ["!slowed", "!self_neglect"]
        gist: "does a little exercise at home"
        says:
          - "I do [a few|some] stretches at home, [on and off|when I remember]. That's my [workout|exercise routine]."
          - "[Now and then|Once in a while] I [follow|put on] an exercise video [in the living room|at home]."
          - "I do a [short|little] workout at home, [maybe|about] once a week. Fifteen minutes, [if that|at most]."
          - "My exercise [routine |]is [just|only] a beginner's video at home, [once a week or so|when I think of it]."
          - "I [manage|fit in] a bit of [stretching|gentle exercise] at home some weeks. Nothing [serious|to boast about]."
        more:
          - "I have to [shove|push] the table out of the way first."
          - "It's the [beginner|easy] one. I've never [moved up|got any further]."
        answers: {how_often: "Once a week, [if that|on average].", how_much: "[About|Maybe] fifteen minutes.", how_long: "[About|Maybe] fifteen minutes.", onset: "On and off for a couple of years."}

  life_typical_day:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [typical_day]
    gist: "described an ordinary day"
    says:
      - "<working> On a work day I'm up [about|around] {wake_time} and at {workplace} all day. Then it's home, [a bit of|some] {tv}, and bed [about|around] {bedtime}."
      - "<working> My days are [built|arranged] around work, [really|mostly]. Evenings I'm [usually|generally] at home, and days off go on [chores|odd jobs]."
      - "<student> [It depends on|My day depends on] what classes I've got. Then there's [coursework|reading] to do, and I'm on my [phone|laptop] until about {bedtime}."
      - "<retired> Being retired, there's no [timetable|set plan]. I'm up [about|around] {wake_time}, there's [usually|generally] something to do in the {home}, then {tv} in the evening."
      - "<unemployed> With no job there's not much [shape|structure] to the day. [Bits and pieces|Odd jobs] at home, a look at the job ads, then [the|some] {tv}."
      - "<young_children> My day [revolves around|is planned around] the kids, [mostly|more or less]. Mornings are a [rush|scramble], and the evening's gone by the time it's quiet."
      - "[Most days are|My days are all] [much|pretty much] the same. I'm up [about|around] {wake_time}, I do [what I can|what I have to], and it's bed [about|around] {bedtime}."
      - "My days are nothing [exciting|special]. I get up [about|around] {wake_time}, and [evenings are|the evening's] [usually|mostly] the {tv} or my phone."
    more:
      - "Weekends aren't [very|all that] different. There's [usually|always] laundry waiting."
      - "I [usually|tend to] have the {tv} on in the evening, whether I'm watching it or not."
      - "<pet> {pet_name} [wants|expects] feeding first thing, [whatever else is happening|no matter what]."

  life_diet:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [diet]
    needs: ["!restricts_food"]
    gist: "eats ordinary, simple meals"
    says:
      - "[My meals are|What I eat is] [pretty|fairly] ordinary. Toast, a sandwich, [something like|maybe] pasta in the evening."
      - "Meals are [usually|mostly] [simple|basic] things. Toast in the morning, a sandwich, then whatever's for dinner."
    more:
      - "It's the same [five or six|few] dinners, round and round."
      - "I [could|should probably] eat more vegetables. [Who couldn't?|I know that.]"
    variants:
      - {weight: 4}
      - weight: 3
        gist: "relies on convenience food"
        says:
          - "My meals are [mostly|mainly] whatever's [quick|easy]. Cereal, soup, something from the freezer."
          - "I've never been one for [making dinner|proper dinners]. [A lot of|Most of] what I eat goes in the microwave."
        more:
          - "I [get|buy] the same things from the {shop} every time, so I don't have to think."
          - "There's [usually|always] a frozen pizza in the freezer [somewhere|for emergencies]."
      - weight: 3
        needs: ["!self_neglect"]
        gist: "mostly eats home cooking"
        says:
          - "It's [mostly|mainly] home cooking. Eggs in the morning, leftovers for lunch, [something like|maybe] chicken and rice at night."
          - "Meals are [usually|generally] made from scratch. Stews, rice, [that sort of thing|nothing fancy]."
        more:
          - "A big pot [does|lasts] two or three days."
          - "It's [mostly|largely] the food I grew up with. [No recipes|Nothing's written down]."
      - weight: 1
        gist: "is vegetarian"
        says:
          - "I'm vegetarian, so it's [a lot of|mostly] beans, eggs, pasta, [that kind of thing|things like that]."
          - "I don't eat meat. [Otherwise|Apart from that] my meals are [ordinary|normal], cereal, soup, a vegetable curry."
        more:
          - "I [gave up|stopped eating] meat as a teenager. It was about the animals."
          - "I [probably|definitely] lean on cheese too much."

  life_sleep_hours:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [sleep_hours]
    gist: "said how many hours they sleep"
    says:
      - "I [get|sleep] [about|around|roughly] {sleep_hours} hours a night."
      - "[Probably|I'd say] {sleep_hours} hours' sleep, [on a typical night|most nights]."
      - "If you add it [up|all up], I sleep [about|something like] {sleep_hours} hours."
      - "It [works out at|comes to] [about|around] {sleep_hours} hours of sleep, [give or take|as a rule]."
      - "[On average|Most nights] I'm asleep for {sleep_hours} hours[ or so|, roughly]."
      - "I've never [tracked|measured] my sleep, but {sleep_hours} hours would be [about right|my guess]."
    more:
      - "It [varies|changes] a bit from night to night, but that's [about the average|typical]."
      - "It's [much|about] the same at weekends."
    answers:
      how_much: "[About|Around] {sleep_hours} hours."
      how_long: "[About|Around] {sleep_hours} hours, all told."
      how_often: "That's most nights."

  life_sleep_schedule:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [sleep_schedule]
    gist: "gave their bedtime and waking time"
    says:
      - "I go to bed [about|around] {bedtime}, and I'm up [about|around] {wake_time}."
      - "[Bed's|Bedtime's] [usually|normally] {bedtime}, and I get up at {wake_time}[ or so|]."
      - "I'm [generally|mostly] in bed by {bedtime}. My day starts [about|around] {wake_time}."
      - "[Lights out|Into bed] at {bedtime}, up at {wake_time}, [more or less|roughly]."
      - "I [head|go] to bed [somewhere around|at about] {bedtime} and get out of it [around|at about] {wake_time}."
      - "<older> I turn in [about|around] {bedtime}, and I'm up at {wake_time} [as a rule|most days]."
    more:
      - "It [might|can] be a bit later on a weekend, but not by much."
      - "I've never [planned|decided on] those times. It's just how it [works out|goes]."
    answers:
      how_often: "That's most nights."

  life_sleep_habits:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [sleep_habits]
    gist: "looks at their phone in bed"
    says:
      - "Before bed I'm [usually|mostly] on my phone. [I know you're not supposed to|I know, I know]."
      - "I don't have much of a bedtime routine. I get in and [scroll|look at my phone] for a [bit|while]."
    more:
      - "I [just|only] look at videos and the news. My phone charges [right by|next to] the pillow."
      - "Nobody's ever [told me|said] I snore, and I don't [plan|set out to take] naps."
    variants:
      - {weight: 4}
      - weight: 3
        gist: "watches television until bedtime"
        says:
          - "I have the {tv} on [right up to|until] bedtime, then [I just go|it's straight to bed]."
          - "My [bedtime routine|wind-down] is [just|basically] the {tv}. It goes off [about|around] {bedtime}."
        more:
          - "I [usually|mostly] watch something I've seen before."
          - "I have the sound [down low|turned down] by then. It's [more company than anything|just background]."
      - weight: 2
        gist: "listens to something in bed"
        says:
          - "When I get into bed I put the radio or a podcast on, [low|quietly]."
          - "At bedtime I [like|have] something to listen to. [No screens|I don't look at anything], just a podcast playing."
        more:
          - "What I listen to is on a timer, so it [switches|turns] itself off."
          - "Listening in bed is a habit from when I was [a teenager|at school]. I don't snore, as far as I know."
      - weight: 2
        needs: ["!poor_concentration", "!jumbled_thoughts", "!self_neglect"]
        gist: "has a regular routine before bed"
        says:
          - "Before bed it's [teeth, a glass of water|a wash, teeth] and a few pages of [a book|something]."
          - "I [read|have a read] for a bit before I put the light out. The phone stays [in the kitchen|out of the bedroom]."
        more:
          - "The room's dark and the bed's [comfortable|decent] enough."
          - "I don't snore[, as far as I know| that I know of]."
