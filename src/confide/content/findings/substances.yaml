findings:
  heavy_drinking:
    gist: "drinks heavily"
    reflect: "you're drinking a lot, most days"
    asked_by: [alcohol]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [drink, drinking, alcohol, bottle, wine, beer, lot]
    says:
      - "I drink more than I should. It's {amount}, on a [normal|usual] night."
      - "I [get through|put away] {amount} in an evening. [I usually tell people less.|It's crept up.]"
      - "I've been drinking [a lot|quite heavily]. {drink}, mostly, [and it's|and it comes to] {amount} a night."
      - "My drinking's [gone up|crept up]. [These days|Now] a normal evening is {amount}."
      - "I [was going to|usually] say a couple of drinks, but it's [really|honestly] {amount} a night."
    says_test:
      - "If you counted my empties you'd [find|get] {amount} for one night. [That's a lot, isn't it?|I know that's over the limit.]"
      - "I'm [no stranger to|pretty heavy on] the {drink}. On a normal night I've [seen off|had] {amount} by bedtime."
    more:
      - "<!alcohol_withdrawal> The first drink's [while I'm making dinner|about six o'clock], and then I just [carry on|keep going] in front of the {tv}."
      - "I don't always buy the {drink} at the same {shop}. I don't want them [knowing my face|noticing]."
      - "The recycling's [embarrassing|a bit of a giveaway]. I take it out [after dark|when nobody's around]."
      - "The drinking used to be [just weekends|a social thing]. I couldn't tell you when that changed."
    cue:
      - "I have a drink in the evening. [Maybe more than one.|Well, I say a drink.]"
      - "I've got my way of [unwinding|switching off] at night. [Probably not the best one.|You probably wouldn't recommend it.]"
      - "I [probably|maybe] look forward to a drink more than I should."
      - "The empties [do pile up|mount up] a bit."
      - "I [tend to|usually] round it down when people ask what I drink."
      - "Evenings [mostly|usually] involve a drink. [Or a few.|Or several.]"
    answers:
      how_much: "{amount}, on a [normal|usual] night. [Sometimes more.|More at weekends.]"
      how_often: "I drink most [nights|days] of the week[, if I'm honest|]. [It's the usual thing now.|]"
      why: "It takes the edge off. And [by now it's habit|it's just what I do in the evening now]."
      last_time: "Last night."
      how_long: "From [about six|early evening] until I go to bed."
    variants:
      - {weight: 3, slots: {drink: "wine", amount: "about a bottle and a half of wine"}}
      - {weight: 2, slots: {drink: "wine", amount: "a bottle of wine or more"}}
      - {weight: 3, slots: {drink: "beer", amount: "seven or eight cans of beer"}}
      - {weight: 2, slots: {drink: "vodka", amount: "about half a bottle of vodka"}}
      - {slots: {drink: "gin", amount: "five or six large gins"}}
      - {needs: [uk], slots: {drink: "cider", amount: "five or six pints of cider"}}
      - {needs: [us], slots: {drink: "bourbon", amount: "six or seven glasses of bourbon"}}
  drink_out_of_control:
    gist: "has tried and failed to cut down on drinking"
    reflect: "you've tried to cut down the drinking and it hasn't held"
    asked_by: [alcohol_control, alcohol_excess]
    depth: 2
    emotion: ashamed
    timing: days
    keywords: [cut, stop, control, tried, less, drink]
    says:
      - "I've tried to cut down on the drinking, [more than once|I don't know how many times], and it never [lasts|sticks]. I [always|still] end up having more than I meant to."
      - "I've [tried|had a go at] cutting down, but once I start drinking I can't stop. I [mean|only mean] to have [two|a couple], and then it's all gone."
      - "I keep trying to drink less. I [tell|promise] myself I'll stop at one, and I end up drinking [far|way] more than I [meant to|intended]."
      - "I've tried to cut back on the {drink}. I [set|give] myself a limit, and once I start I go [straight|right] past it."
      - "I drink more than I [mean|plan] to, and when I've tried to cut down or stop I [couldn't|haven't kept it up]. I don't think I'm in control of it [any more|now]."
    says_test:
      - "Every attempt I've made to [lay off|go easy on] the alcohol has fallen apart. One drink turns into [far|a lot] more than I [meant to have|intended]."
      - "I've [set out|made up my mind] to drink less [again and again|over and over], but once I start there's no stopping me."
    more:
      - "I poured all the {drink} down the sink once. I was back at the {shop} [that same night|before it closed]."
      - "I tried only buying enough for one drink. I just [went out again for more|ended up making two trips]."
      - "I was going to do a dry month. I got as far as day [two|three]."
      - "I can't get the drinking down. I tried [a smaller glass|marking my drinks on the calendar]. I [kept that up for|stuck with it for] about two nights."
    cue:
      - "I keep making myself [promises|the same promise], about the evenings."
      - "I always [said|thought] I could take it or leave it. [I'm less sure now.|I don't say that so much now.]"
    answers:
      why: "I [tell myself|decide] just the one won't hurt, and it's never one."
      how_much: "I've had [four or five|five or six] real goes at cutting down."
  drink_causes_harm:
    gist: "keeps drinking despite the harm it does"
    reflect: "the drinking has been costing you, and you've carried on"
    asked_by: [alcohol_harm]
    depth: 2
    emotion: guilty
    timing: episodes
    keywords: [problems, blackouts, remember, arguments, trouble, drinking]
    says:
      - "There are [whole evenings|nights] I can't remember because of the drink. I find out [afterwards|from other people] what I said, and it's caused arguments."
      - "My drinking's caused [arguments|some bad arguments] with {relative}, and I've [still carried on|kept drinking anyway]."
      - "I've let people down through drinking, and it's caused problems. I've [missed things, turned up in a state|forgotten things, said things I shouldn't]."
      - "I've [had blackouts|blacked out] from drinking, and I've [fallen and hurt myself|woken up with bruises I can't explain]. People close to me are worried, and it hasn't stopped me."
      - "<partner> My {partner_word} {partner} and I [fight|argue] about my drinking. I know it's doing damage and I [keep going|still do it]."
    says_test:
      - "Alcohol's [cost me|lost me] a lot. [Chunks of memory, people's trust|People's patience, whole mornings], and I go on paying."
      - "I spend a lot of time [apologising for|patching up] things I did drunk and [have no memory of|can't even recall]."
    more:
      - "The morning after, I check my phone [first thing|with one eye shut] to see who I [called|messaged]."
      - "I missed {relative}'s birthday lunch because I was too hungover. I said it was [a bug|something I ate]."
      - "I woke up on the [kitchen|bathroom] floor once with [the oven still on|the front door wide open]."
      - "My friend {friend} [took me aside|had a word with me] about my drinking, and I said something [nasty|really unkind]."
    cue:
      - "There've been a few nights I'm not proud of. [So I'm told.|]"
      - "{relative} has [said a few things|made some comments] about how I spend my evenings."
    answers:
      how_long: "I can lose [a few hours|most of an evening], and the next morning's a write-off."
      why: "I feel [awful|terrible] about it, and then a drink's the [quickest|only] way to stop feeling that."
  drink_tolerance:
    gist: "needs more alcohol than before for the same effect"
    reflect: "it takes much more drink than it used to"
    asked_by: [alcohol_tolerance]
    depth: 1
    emotion: neutral
    timing: fixed
    keywords: [more, takes, tolerance, effect, used, drink]
    says:
      - "It takes [a lot|much] more drink than it used to before I feel anything."
      - "I can drink [a lot|an awful lot] now and [hardly feel it|seem completely sober]. It used to take far less."
      - "What used to get me drunk [barely touches me|doesn't do anything] now, so I have more."
      - "I've [built up|got] [quite a|a real] tolerance for alcohol. The first few [do nothing|might as well be water]."
      - "I need [a lot|far] more drink than I used to, to get [the same effect|to the same place]."
    says_test:
      - "I [used to be|was always] a lightweight. These days I could drink [most people|anyone I know] under the table."
      - "Alcohol's [stopped working|not working] like it did. I keep having to [have more|drink more] to feel it."
    more:
      - "I matched my friend {friend} drink for drink. {friend} [could hardly stand|was slurring] and I felt [fine|like I'd not started]."
      - "I've [moved on to|started buying] the stronger stuff. I look at the percentage now."
      - "<!withdrawn !avoids_people> If I'm going out I have a couple of drinks first, or [I'd never feel it|there's no point]."
      - "I used to be [a bit|sort of] proud of holding my drink so well."
    cue:
      - "I can hold my drink, [I'll say that|put it that way]."
      - "A couple of drinks isn't what it [was|used to be]."
    answers:
      how_long: "It's been creeping up for {since} or so."
      onset: "It's [built up|happened] gradually. I've really noticed it [lately|these last few months]."
      how_much: "[About twice|At least double] what it used to take."
      why: "My body's [got used to it|just adjusted], I suppose."
  regular_drug_use:
    gist: "uses drugs regularly"
    reflect: "you've been using regularly"
    asked_by: [drugs]
    depth: 2
    emotion: ashamed
    timing: days
    keywords: [drugs, use, using, take, smoke, regularly]
    says:
      - "I've been {drug_using}. [It's a regular thing now.|And it's more than just now and then.]"
      - "[This stays between us, right?|I wasn't going to mention it.] I've been {drug_using}, [a lot|regularly]."
      - "I've been {drug_using}. It started as [an occasional thing|once in a while] and [it isn't any more|now it's routine]."
      - "I've been {drug_using}. I get through {drug_amount}."
      - "I do use [something|drugs]. I've been {drug_using} regularly. [Not many people know how much.|I keep it pretty quiet.]"
    says_test:
      - "I've got [a bit of a|what you'd call a] habit with {drug}. It [comes to|works out at] {drug_amount}."
      - "{drug_using} has [become|turned into] part of my [routine|normal week], [I'm sorry to say|if you want the truth]."
    more:
      - "{drug_start}. [That's how it began.|I didn't think anything of it.]"
      - "I [mostly|nearly always] use on my own now, at home."
      - "I always know exactly how much I've got left. [Always.|To the last bit.]"
      - "I don't think of myself as [a drug user|someone who does drugs]. I know that's [stupid|what everyone says]."
    cue:
      - "There's something I use to [get by|take the edge off]. [It's not exactly prescribed.|I'm not sure I should say.]"
      - "If I told you about something that's not [strictly|exactly] legal, would it go [on my record|any further]?"
      - "I've been taking something I didn't get from a [doctor|pharmacy]."
      - "I've got a habit I [keep quiet about|don't advertise]. It's not a legal one."
      - "I wouldn't want to take a drug test [just now|this week], put it that way."
      - "A lot of my money goes on something I [shouldn't be|know I shouldn't be] using."
    answers:
      how_much: "{drug_amount}, [roughly|give or take]."
      how_often: "I use most days of the week[, if I'm honest|]. [It's part of my routine now.|]"
      why: "It [makes everything easier|gives me a break from myself] for a bit."
      last_time: "[Yesterday|Last night]."
    variants:
      - {weight: 4, gist: "smokes cannabis regularly", keywords: [weed, cannabis, marijuana, smoke, drugs, using], slots: {drug: "weed", drug_using: "smoking weed", drug_amount: "four or five joints a day", drug_start: "Someone passed me a joint at a party and it just switched my head off", drug_without: "sweaty and snappy and sick to my stomach"}}
      - {needs: ["!older"], weight: 2, gist: "uses cocaine regularly", keywords: [coke, cocaine, drugs, using, lines], slots: {drug: "coke", drug_using: "doing coke", drug_amount: "a few grams a week", drug_start: "It was only on nights out at first, when someone else had some", drug_without: "wiped out and foul-tempered"}}
      - {weight: 2, gist: "regularly takes opioid painkillers that are not prescribed", keywords: [painkillers, pills, opioids, tablets, drugs, taking], slots: {drug: "painkillers", drug_using: "taking strong painkillers that aren't prescribed for me", drug_amount: "far more than it says on the box", drug_start: "I was given some for a bad tooth, and when they ran out I found someone who sold them", drug_without: "achy and shivery, like I've got the flu"}}
  drug_out_of_control:
    gist: "has tried and failed to stop using"
    reflect: "you've tried to stop using and haven't been able to"
    asked_by: [drug_control, drug_excess]
    depth: 2
    emotion: ashamed
    timing: days
    keywords: [stop, quit, tried, cut, control, using]
    says:
      - "I've tried to [cut down on|quit] the {drug}, [more than once|so many times]. I always go back, and end up using more than I meant to."
      - "I keep trying to [cut down|stop], and I can't. I [tell myself|say] I'll only use a little, and then I [get through the lot|have all of it]."
      - "I've [had a few goes at|made a real effort at] [cutting down|cutting back] on the {drug}, but once I start I [can't stop|have more than I planned]."
      - "I've tried [using less|cutting down], but I always end up using more than I meant to. What's [supposed|meant] to last the week [is gone in no time|never does]."
      - "I [thought|used to think] I could stop the {drug} whenever I liked. Then I tried, and I couldn't even [stick to the amount I'd intended|keep to a limit]."
    says_test:
      - "Every go I've had at getting clean has fallen apart. I mean to use a little and it turns into [a lot more|everything I've got]."
      - "I've [set out|made up my mind] to ease off the stuff [again and again|over and over], and [next thing|before I know it] I've used more than I ever intended."
    more:
      - "I deleted the number I get the {drug} from. [Trouble is|Only], I know it by heart."
      - "Even when I get through a day without using, all I've done is put it off till the next one."
      - "I threw out my whole supply once, and an hour later I was going through the [bag|garbage] to get it back."
      - "I keep picking a date to stop. [Monday, the first of the month|After the weekend, after my birthday]. It keeps moving."
      - "I split my supply up into days once, to make it last. I was into [tomorrow's|the next day's] by [that evening|bedtime]."
    cue:
      - "There's something I keep [meaning|promising myself] to give up."
      - "I'm not as in charge of [things|certain things] as I [make out|like to think]."
    answers:
      why: "I [tell myself|decide] once more won't matter, and then I'm back where I started."
      how_much: "I've had [four or five|three or four] real goes at stopping."
  drug_causes_harm:
    gist: "keeps using drugs despite the harm they do"
    reflect: "using has been costing you, and you've carried on"
    asked_by: [drug_harm]
    depth: 2
    emotion: guilty
    timing: days
    keywords: [problems, money, cost, lied, trouble, using]
    says:
      - "I've spent money on {drug} that was meant for [bills|other things], and [lied to people about it|I keep doing it]."
      - "My using has caused [real trouble|some bad arguments] with {relative}, and I've [still carried on|not stopped]."
      - "I've let people down because I was [using|out of it]. I've [missed things and made excuses|not turned up, not called]."
      - "Using is [costing me|doing damage], I know it is. [Money, people's trust.|I've lied to people I love.] And I [carry on|keep at it]."
      - "<partner> My {partner_word} {partner} and I [fight|argue] about the {drug}. I [swore|promised] I'd stopped, and I hadn't."
    says_test:
      - "My habit's [made a mess of|eaten into] my bank account and [a friendship or two|people's patience], and that hasn't been enough to stop me."
      - "I've turned into someone who [borrows and lies|makes up stories] to [keep a supply going|get hold of the stuff]."
    more:
      - "I borrowed from my friend {friend} and said it was for a bill. I [haven't paid it back|still owe it]."
      - "I missed {relative}'s birthday because I was waiting [around to buy more|for the person I buy from]."
      - "I sold [a watch|a ring] I'd been given, and said I'd lost it."
      - "I added up what I'd spent on the habit in a month. I [felt sick|had to sit down]."
    cue:
      - "My money's been going somewhere it shouldn't."
      - "I haven't been [straight|very honest] with people lately, about [one thing in particular|where I've been]."
    answers:
      why: "At the time, getting it [matters more|is all that matters]. I feel bad afterwards."
  drug_tolerance:
    gist: "needs more of the drug than before for the same effect"
    reflect: "you need more than you did to get the same effect"
    asked_by: [drug_tolerance]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [more, need, tolerance, effect, amount, used]
    says:
      - "I need [a lot|much] more than I used to, with the {drug}, [just to get|to get] the same [effect|feeling]."
      - "What I used to take [does nothing|barely touches me] now, so I [have|use] more."
      - "The same amount of {drug} doesn't [do the job|work] [any more|like it did]. I keep having to [use more|add a bit more]."
      - "I've [built up|got] a tolerance to what I use. It [takes more and more|keeps going up], [bit by bit|a little at a time]."
      - "I have to use [more and more|about double] to get the same [effect|feeling]."
    says_test:
      - "My body's [got so used|so used] to the stuff that the old amount [won't do|hardly registers]. I need more."
      - "I'm forever [upping|raising] how much I have, chasing what [a little|a tiny bit] used to do."
    more:
      - "What lasted me a week at the start [goes in a couple of days|hardly lasts two days] now."
      - "I went back to my old amount [one night|once], to see. I [sat there waiting|kept waiting] and nothing happened."
      - "I can't go [away overnight|anywhere] without working out how much to bring."
      - "I don't even get much out of using now. It's [nothing like|not a patch on] how it was at the start."
    cue:
      - "I seem to get through certain things [faster|a lot quicker] than I did."
      - "What used to do the trick [doesn't|doesn't quite] any more."
    answers:
      how_much: "[About twice|At least double] what I started on."
      why: "My body's [got used to it|adjusted], I suppose."
  drink_craving:
    gist: "gets strong cravings for alcohol"
    reflect: "the wanting a drink gets so strong it's hard to think of anything else"
    asked_by: [alcohol_craving]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [crave, craving, urge, want, drink]
    says:
      - "I [really|do] crave a drink. [It nags at me|It goes on at me] until I can't think about much else."
      - "I get [this|such a] strong urge for a drink. It's [not just feeling like one|more like needing than wanting]."
      - "By the afternoon a drink is [all|about all] I can think about. I can [nearly|practically] taste it."
      - "I want a drink [so badly|that much] sometimes that I can't follow what people are saying."
      - "The cravings for alcohol are [bad|pretty strong]. I'm [counting down|watching the clock] to the first one."
      - "I [catch|find] myself [longing for|daydreaming about] the {drink} when I'm meant to be doing something else."
      - "There's [a pull|this tug] towards a drink that [won't leave me alone|keeps on at me]."
    says_test:
      - "Wanting a drink is like [an itch|a mosquito bite] I [can't ignore|can't get at]."
      - "My head [keeps wandering off|goes straight] to alcohol, and I get [desperate|frantic] for it."
      - "I'm [gasping|dying] for the {drink} [long|hours] before I have any."
    more:
      - "Someone [poured|opened] a drink on the {tv} and my mouth [actually|really] watered."
      - "I can feel the pull from [two aisles away|the door] in the {shop}. I know [exactly|just] where the drink is."
      - "My friend {friend} was telling me something [important|that mattered] and I was [only|just] thinking about when I could have a drink."
      - "The craving's [sort of|mostly] in my [throat|chest], like being thirsty, only water does nothing."
      - "Just hearing a drink being poured, I feel my shoulders [drop|come down]. That's before I've [had any|touched it]."
    cue:
      - "My mind's [often|usually] on something else by the afternoon."
      - "I [do look|probably look] forward to the evening a bit too much."
      - "There's a time of day I [start|find I'm] watching the clock."
    answers:
      why: "I [suppose|think] my brain's learned that's where the relief is."
      how_long: "[An hour or two|It can be hours], if I don't have one."
      last_time: "[Yesterday|Yesterday afternoon]."
  drug_craving:
    gist: "gets strong cravings for the drug"
    reflect: "the urge to use gets so strong it pushes everything else out"
    asked_by: [drug_craving]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [crave, craving, urge, want, use]
    says:
      - "I [really|do] crave the {drug}. When it hits I can't think about [anything|much] else."
      - "I get [such a|this] strong urge to use. It's [almost physical|in my whole body]."
      - "The cravings are [bad|awful]. I'm [forever|always] working out when I can next use."
      - "I want to use so badly sometimes that I can't [follow a conversation|hear what people are saying]."
      - "The {drug} [thing is|habit is] always at the back of my mind, and then the craving [takes over|comes right to the front]."
      - "I get cravings to use that [come out of nowhere|just land on me], and they [go on and on|don't let up]."
      - "The urge to use is more than just wanting some. It feels like I [need|have] to."
    says_test:
      - "Wanting the stuff is like [a phone ringing|an alarm going] that nobody [answers|turns off]."
      - "I get [desperate|frantic] for my next lot, and everything else [goes blurry|has to wait]."
      - "My head keeps [circling back|going back] to the {drug}, [begging|nagging] for more."
    more:
      - "My phone [buzzes|goes] and my stomach jumps, in case it's about getting some."
      - "<!withdrawn !avoids_people> I was [out with|talking to] my friend {friend} and I spent the whole time [working out|thinking] how soon I could leave."
      - "I've [dreamt|had dreams] about using, and woken up [wanting to|reaching for it]."
      - "Just knowing there's some [waiting|at home] calms me down, before I've [had any|touched it]."
      - "Going past the place where I [usually |]get it [sets me right off|is enough to start the craving]."
    cue:
      - "There's something my mind keeps [going|drifting] back to."
      - "I spend a lot of the day [waiting for|thinking about] later."
      - "Some things are [hard|not easy] to put out of your head."
    answers:
      why: "My brain knows [what'll|exactly what would] make it all go quiet, I suppose."
      how_long: "[An hour or more|It can be hours], if I don't have any."
      last_time: "[Earlier today|Yesterday]."
  drug_withdrawal:
    gist: "gets withdrawal symptoms without the drug"
    reflect: "you feel ill when you go without it"
    asked_by: [drug_withdrawal]
    depth: 1
    emotion: ashamed
    timing: episodes
    keywords: [without, withdrawal, ill, rough, run out, stop]
    says:
      - "If I go without the {drug}, I'm {drug_without}. It [stops|clears up] as soon as I have some."
      - "I feel [really|properly] ill when I haven't used. [Having some|Using again] puts me right."
      - "When I run out I get {drug_without}. I [suppose|guess] that's withdrawal."
      - "I do get withdrawal. My body [lets me know|kicks off] [pretty quickly|soon enough] when I haven't used."
      - "If I go without the stuff I feel so [rough|ill] I'm no use [to anyone|for anything]."
      - "[Half the time|A lot of the time] I'm only using so I won't feel [ill|rough] from not using."
      - "A day without the {drug} and I'm [in a state|a mess], {drug_without}."
    says_test:
      - "My body [punishes me|makes me pay] whenever the stuff [wears off|is late]."
      - "Coming off the stuff, even [briefly|for a day], makes me [sick as a dog|feel like death]."
      - "Take away the {drug} and I [turn|end up] {drug_without}."
    more:
      - "I ran out [one weekend|over a long weekend] and told {relative} I had a bug."
      - "The second day without is the worst. Last time I [just lay|ended up lying] on the [sofa|floor] with the curtains shut."
      - "It's [scary|horrible] how fast the sickness lifts once I've had some. [Half an hour|Twenty minutes] and I'm me again."
      - "I [try to keep|usually keep] a little bit back, so I don't get caught [out|with none]."
      - "I [cancelled on|had to put off] my friend {friend} once because I had none and couldn't [face moving|get myself up]."
    cue:
      - "I [try not to|don't like to] get caught short."
      - "Some days I'm [really not|not at all] well, and I know why."
      - "I've had a few [so-called|supposed] bugs lately."
    answers:
      why: "My body's [got so it expects it|come to rely on it], I suppose."
      how_often: "[Any time|Whenever] I run out."
      how_long: "Until I have some. [Days|A good few days], otherwise."
      last_time: "[Last week|About a week ago], when I ran out."
denials:
  alcohol_control:
    - "<!alcohol_withdrawal !drink_craving> Drink isn't something I [struggle to control|have trouble keeping a limit on]. I can stop when I want to."
    - "<!alcohol_withdrawal !heavy_drinking> I've never needed to cut down on drink, or [had trouble stopping|found it hard to stop]."
    - "<!alcohol_withdrawal !drink_craving> I can [leave alcohol alone|go without a drink] [when I want to|without any trouble]."
    - "I haven't [tried to cut down on drink and failed|had a go at cutting down on drink that didn't work], if that's what you mean."
    - "I can't say I've [tried|set out] to stop drinking and found I couldn't."
    - "<heavy_drinking !alcohol_withdrawal> I [know I drink a fair bit|drink more than I should], but whenever I've decided to have less, I've [done it|managed it]."
    - "<alcohol_withdrawal> I've never made a real go of cutting down or stopping. With how I get without a drink, I [haven't dared|wouldn't like to try]."
  alcohol_harm:
    - "<!alcohol_withdrawal> Alcohol hasn't [caused me any problems|got me into any trouble]. No blackouts or anything."
    - "I haven't had any [arguments or accidents|fights or falls] [because of|over] drink, or any blackouts."
    - "Nobody close to me has [complained|been worried] about me and alcohol, that I know of."
    - "<!heavy_drinking> Drink has never caused problems with work, money or [people|family]."
    - "<alcohol_withdrawal> There's how I am without a drink, but I haven't had blackouts or [fallen out with anyone|got into trouble] over it."
    - "<heavy_drinking> The drinking's [probably not good for me|more than it should be], but I [don't black out|remember everything] and it hasn't caused problems with other people."
  drugs:
    - "I don't [use|take|do] drugs. [It's not my thing.|]"
    - "I don't touch [recreational drugs|drugs], [not even weed|weed included]."
    - "Drugs [aren't part of my life|just aren't something I do]."
    - "I'm not using [any drugs|street drugs], or [pills that aren't mine|anyone else's prescription]."
    - "I don't use cannabis, cocaine or any other drug[, nothing like that|]."
  drug_control:
    - "<!regular_drug_use> There's no drug I'm [struggling|trying and failing] to give up."
    - "I can't say I've tried to cut down on a drug and failed."
    - "I haven't [tried|set out] to stop using something and found I couldn't."
    - "<!regular_drug_use> I don't use drugs, so there's been nothing to [stop or cut down on|cut down on or give up]."
    - "<regular_drug_use !drug_withdrawal !drug_craving> I can leave the {drug} alone when I [need|have] to. I've done it before."
    - "<regular_drug_use> I've never made a real go of cutting down or stopping the {drug}, so I [couldn't tell you|don't know] how hard it'd be."
  drug_harm:
    - "<!regular_drug_use> Drugs haven't [caused me any problems|got me into any trouble]."
    - "I haven't had arguments over drugs, or got into [debt|trouble with money or the law] because of them."
    - "Nobody close to me has fallen out with me over drugs."
    - "<!regular_drug_use> I don't [take|use] drugs, so [that hasn't come up|there's been no harm from that]."
    - "<regular_drug_use !drug_withdrawal !impaired !work_trouble !withdrawn !drug_out_of_control> I can't say the {drug} [thing has|habit has] caused any real problems, so far."
    - "<regular_drug_use> I'm not saying the {drug} [thing is|habit is] good for me, but it hasn't led to arguments with people or [debts|trouble with the law]."
  drug_withdrawal:
    - "There's no drug I [feel ill|get sick] without."
    - "I've never had withdrawal from [a drug|drugs][, or anything like it|]."
    - "I don't get [sweats or aches|ill] from going without any drug."
    - "<!regular_drug_use> I'm not [on|using] any drugs, so there's nothing to [come off|go without]."
    - "<regular_drug_use> I don't [feel ill|get sick] when I go without the {drug}."
    - "<regular_drug_use> A day without the {drug} doesn't do [anything|much] to me physically."
  alcohol_tolerance:
    - "Needing more and more alcohol isn't something that's [happened to|come up for] me."
    - "<heavy_drinking> My tolerance for drink hasn't [gone up|changed][, as far as I can tell|]."
    - "I haven't [built up|got] any [special|extra] tolerance to alcohol."
    - "<heavy_drinking> It doesn't take more drink than it used to for me to feel [it|the effect]."
    - "I'm not someone who's had to drink [more and more|more] to feel it."
    - "<heavy_drinking> The {drink} [hits|affects] me [the same as|as much as] it always did."
  alcohol_craving:
    - "I don't [crave|get cravings for] [alcohol|a drink]."
    - "I don't get [urges|any real urge] to drink[, nothing like that|]."
    - "<!alcohol_withdrawal !drink_out_of_control> Alcohol isn't something I [long for|sit there wanting]."
    - "<!alcohol_withdrawal !drink_out_of_control> I'm never [desperate|dying] for a drink."
    - "<!alcohol_withdrawal !drink_out_of_control> A drink isn't [on my mind|something I think about] during the day."
    - "<heavy_drinking> The {drink} is more [habit|routine] than craving. I don't [pine|ache] for it."
    - "<alcohol_withdrawal> I wouldn't call it craving a drink. It's more that my body plays up without one."
  alcohol_withdrawal:
    - "I don't get [shakes or sweats|shaky or sweaty] from going without a drink."
    - "I've never had withdrawal from alcohol. No shakes, no sweats, no fits."
    - "Going a day or two without alcohol doesn't make me [ill|sick], or shaky or sweaty."
    - "I never need a drink [in the morning|first thing in the morning] to steady myself, and I don't get shakes or sweats."
    - "My hands don't shake and I don't sweat when I haven't had a drink. I've never had a seizure from stopping, either."
    - "<heavy_drinking> I might be [hungover|a bit thick-headed], but I don't get shakes or sweats without the {drink}, or need a drink in the morning."
  drug_tolerance:
    - "There's no drug I [need|have to take] more and more of."
    - "I haven't built up a tolerance to [any drug|drugs][, that I know of|]."
    - "I'm not [upping|raising] the amount of any drug to make it work."
    - "<!regular_drug_use> I don't [use|take] drugs, so there's nothing to need more of."
    - "<regular_drug_use> The same amount of {drug} does [what it always did|the same job as ever]."
    - "<regular_drug_use> I don't need to use more than I did to get the [effect|same feeling]."
  drug_craving:
    - "I don't get cravings for [drugs|any drug][, nothing like that|]."
    - "<!drug_out_of_control !drug_withdrawal> There's no drug I [long for|sit there wanting]."
    - "<!drug_out_of_control> I don't get [urges|any strong urge] to use[ anything|]."
    - "<!regular_drug_use> I don't [use|take] drugs, so there's nothing to crave."
    - "<regular_drug_use> I wouldn't say I crave the {drug}. It's more [habit|routine]."
    - "<!drug_out_of_control regular_drug_use> I don't [think much|really think] about the {drug} in between."
