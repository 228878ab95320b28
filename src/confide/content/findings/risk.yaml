# Suicide risk is a ladder: everyone on it has death_wish, and a denial must stay true for every lower rung.
# No line names or describes a method.
findings:
  death_wish:
    gist: "has times of wishing to be dead"
    reflect: "there are times when you wish you weren't alive"
    asked_by: [death_wish, suicide_thoughts, hurt_self]
    depth: 2
    risk: low
    emotion: sad
    timing: days
    keywords: [dead, die, alive, wake, living, life, exist]
    says:
      - "[Sometimes|Some nights|There are times] I go to bed [hoping|half hoping] I won't wake up. [That's hard to say out loud.|I know how that sounds.|]"
      - "I [do think|have thought|catch myself thinking] it'd be [easier|simpler|a relief] if I was dead."
      - "There are [days|times] when I don't want to be alive[ any more|]."
      - "I've [thought|been thinking] about dying. I [get|keep getting] to the point where I wish I [just wasn't here|could just stop existing]."
      - "<!suicidal_thoughts> I [haven't thought about|don't think about] actually killing myself. But I do [sometimes wish|find myself wishing] I could go to sleep and not wake up."
      - "<!suicidal_thoughts> I'm not thinking of ending my life. It's more that if I [happened to die|just died], I [don't think I'd mind|think I'd be relieved], and sometimes I wish I would."
    says_test:
      - "If someone told me my life would be over tomorrow, [part of me|a big part of me] would be glad. I [do wish for it|find myself wanting that] sometimes."
      - "I've [had enough of|got so sick of] living, some of the time. I [really do|actually] wish I could die and be done with it."
    more:
      - "I [opened my eyes|woke up] the other morning and my first thought was, oh, [I'm still here|not again]."
      - "The feeling [comes over me|turns up] in stupid places. I was in the {shop}, [looking at the bread|waiting to pay], thinking I wish I was dead."
      - "There was a funeral on the {tv} and I [felt jealous|thought, lucky them]. [Who thinks that?|That shook me a bit.]"
      - "My friend {friend} was [going on|talking] about next year, and I was [nodding along|smiling away] and hoping I wouldn't be around for it."
    cue:
      - "[Sometimes|Some days] I [wonder|do wonder] what I'm carrying on for. [Anyway.|Sorry, ignore me.]"
      - "My [mind|head] goes to some [pretty|fairly] dark places when I'm on my own."
      - "Some [nights|days] I'm not that bothered whether there's a tomorrow."
      - "I've had thoughts about [being here|life], whether it's worth it, that I haven't told anyone."
      - "I [catch myself|keep] wondering if anyone would miss me."
      - "[Living|Being alive] feels like [a lot to ask|too much] some days."
    answers:
      why: "I just want [all this|it all] to stop, and [that's what my head comes up with|I don't know how else it would]."
      how_long: "[An hour or so|Sometimes minutes, sometimes a whole evening]. Then it [eases off|backs off] a bit."
  suicidal_thoughts:
    gist: "has thoughts of suicide"
    reflect: "you've been having thoughts of ending your life"
    asked_by: [suicide_thoughts, hurt_self, death_wish]
    depth: 2
    risk: low
    emotion: ashamed
    timing: episodes
    keywords: [suicide, suicidal, killing, ending, life, thoughts]
    says:
      - "I've [thought|been thinking] about killing myself. [God, it sounds awful out loud.|There, I've said it.|It's not easy to tell you that.]"
      - "I [do get|have been having|keep getting] thoughts about ending my life. [They come and go.|I don't ask for them.]"
      - "[Suicide has|Ending my life has] [crossed my mind|been on my mind]. [Quite seriously, at times.|More than I'd like to admit.]"
      - "When it's [really bad|at its worst], I [think|start thinking] about taking my own life."
      - "I've had suicidal thoughts. I [wasn't sure|didn't know if] I was going to tell you."
    says_test:
      - "There's a thought that [shows up|keeps coming round], that I could just kill myself. [I can't just brush it off.|And I do think it over.]"
      - "I've gone [past|further than] wishing I was dead. I've [sat there and considered|found myself considering] putting an end to my own life."
    more:
      - "The first time, I was [just brushing my teeth|only putting my shoes on], and there the thought was. It [frightened me|threw me] how ordinary it felt."
      - "The thoughts [mostly|usually] come late on, when [it's quiet|the {tv} goes off] and there's nothing else to think about."
      - "The suicidal thoughts are hard to talk about. I [started|typed out] a message to my friend {friend} about the thoughts, and then I [deleted it|sent something about the weather instead]."
      - "I think about {relative} [getting the phone call|being told], and I feel sick. [But the thought still comes back.|It still comes back, though.]"
    cue:
      - "I've had some thoughts [lately|recently] that [scared me|I never expected to have]."
      - "There's something I've been thinking about that I [don't know how to say|can't quite bring myself to say]. [Not unless you ask.|Not just like that.|]"
    answers:
      why: "When it's bad, it [looks|feels] like the only way to make it stop. [I'm not saying that's right.|I can't think past it.]"
      how_long: "[Half an hour, maybe|It can be an hour or so]. Longer if I'm on my own."
      onset: "Those thoughts [came later|weren't there at first]. The last few weeks, [mainly|I'd say]."
  method_in_mind:
    gist: "has thought about a method of suicide"
    reflect: "you've thought about how you would end your life"
    asked_by: [suicide_method, suicide_plan]
    depth: 3
    risk: moderate
    emotion: ashamed
    timing: fixed
    keywords: [how, way, method, thought, suicide]
    says:
      - "I've thought about how I'd end my life. There's [a way|one way] I keep coming back to, [but I'd rather not describe it|though I don't want to spell it out]."
      - "I know how I'd kill myself, if it came to it. [I don't want to go into the details.|Please don't make me say it.]"
      - "[I've got|My thoughts have got] as far as how I'd end my life. I [do have|have] a way in mind."
      - "When I think about suicide, it isn't vague [any more|now]. [I've thought of a particular way|I have a particular way in mind]."
      - "I've thought through how I'd take my life. [It's always the same way.|There's one way in particular.]"
    says_test:
      - "The how of killing myself, I've [been over that|gone into that] in my head. I [could tell you which way, but I won't|know which way it'd be]."
      - "If I did end my life, I wouldn't have to [wonder|stop and think] how. I [already know that part|already have a way in mind]."
    more:
      - "I didn't sit down to work out a way. It [just came to me|was just there] one [night|evening], and it [stuck|hasn't gone away]."
      - "I'd [rather not|prefer not to] say what way I've thought of. [Saying it|Putting it into words] would make it [too real|more real]."
      - "I was [on the phone to|chatting to] {relative}, [sounding perfectly normal|talking about nothing], and I had the way I'd do it in my head the whole time."
      - "It [scares|bothers] me that the thoughts have got that specific. [They didn't use to be.|At first they weren't.]"
    cue:
      - "The thoughts have got [a bit more|more] specific than they were. [Let's put it that way.|]"
      - "I've [maybe|probably] thought it through further than I [should have|let on]."
    answers:
      last_time: "The last time the thoughts came. That's within the past few days."
      onset: "[A few weeks ago|Two or three weeks back], I think. Before that it was vaguer."
      how_often: "[Most times|Nearly every time] the thoughts come, now."
      why: "I suppose if you think about something [enough|long enough], your mind starts filling in the rest."
  means_at_hand:
    gist: "has access to the means of suicide"
    reflect: "what you would use to end your life is within reach"
    asked_by: [suicide_access]
    depth: 3
    risk: moderate
    emotion: ashamed
    timing: fixed
    keywords: [access, home, reach, use, means, there]
    says:
      - "What I'd use to end my life is [at home|in the {home}]. I [know exactly where it is|could get to it any time]."
      - "I've got what I'd need to kill myself. It's [at home, put away|back at the {home}]."
      - "I [do have|already have] the thing I'd use to end my life. [Nobody knows that.|I haven't told anyone that.]"
      - "If I wanted to end my life I wouldn't have to go [anywhere|out for anything]. What I'd use is [right there|already there] at home."
      - "[There's|I keep] something in the {home} that I've thought of using to kill myself. [It's easy to get at.|It isn't locked away or anything.]"
      - "I don't own a gun, and there are no firearms or weapons in the {home}. But what I'd use to end my life is there, and I'd rather not name it."
      - "I won't say if it's pills or medication or something else, but I do have what I'd use to end my life. It's kept at home."
    says_test:
      - "I could [put my hand on|lay my hands on] what I'd end my life with [as soon as I got in|the minute I got home]."
      - "What I'd need to kill myself is [under my own roof|right there where I live], and I [haven't got rid of it|haven't been able to throw it out]."
      - "Guns and weapons don't come into it, I don't own any. But what I'd end my life with is at home, and I won't name it."
    more:
      - "I [went and looked at the thing I'd use|checked the thing I'd use was still there] the other night. Then I [shut the door|walked away] and [put the {tv} on|sat in the kitchen]."
      - "I [always know|never forget] where the thing I'd use is, even when I'm [in another room|out]."
      - "I've thought about asking {relative} to take away what I'd use. But then I'd have to [say why|explain]."
      - "<!withdrawn> My friend {friend} came over and was [a few steps from|in the same room as] what I'd use, [chatting away|with no idea]. I felt sick."
      - "There's no gun or other weapon in the {home}. I'd rather not name what I'd use, but that is there."
    cue:
      - "There's something at home that [probably|maybe] shouldn't be there."
      - "I'm not sure the {home} is the [best|safest] place for me [at the moment|just now]."
    answers:
      last_time: "I went and looked at what I'd use [a few nights ago|the other night]."
      onset: "It's been there a while. It's only [lately|the last few weeks] I've [looked at it|thought of it] that way."
      how_much: "I'd rather not go into [that|the details]. It's there, that's all."
      why: "I [keep meaning|did mean] to get rid of it, and [then I don't|something stops me]."
  old_attempt:
    gist: "attempted suicide years ago"
    reflect: "you tried to end your life once, years ago"
    asked_by: [past_attempt, self_harm]
    depth: 3
    risk: moderate
    emotion: ashamed
    timing: fixed
    keywords: [tried, attempt, years, suicide, life, before]
    says:
      - "I tried to kill myself [years ago|some years back]. [Hardly anyone knows.|I don't talk about it.]"
      - "[Years ago|A long time ago] I [made a suicide attempt|tried to end my life]. I ended up in [the emergency department|a hospital bed]."
      - "There was a suicide attempt, [years back|when I was younger]. I [meant it|did mean it] at the time."
      - "I [don't usually tell people|wasn't going to mention] this, but I tried to take my own life [years ago|when I was younger]."
      - "I've tried to end my life before. It was years ago, [but it happened|and I try not to think about it]."
    says_test:
      - "[Way back|A good few years back], I did something meaning to die. [Obviously I didn't.|I came through it.]"
      - "There's a suicide attempt in my past. [It's years ago now|It was years back], but [you should probably know|I suppose it counts]."
    more:
      - "{relative} came to the hospital after the attempt. We've [never|not once] talked about it since."
      - "What I remember from the hospital is [a nurse|one of the nurses] bringing me [toast|a blanket] and being so [nice|kind] I couldn't look up."
      - "After the attempt I told [everyone|people] I'd had [a bug|the flu]. A week later I was [carrying on|walking around] like nothing had happened."
      - "I don't want to go into what I did. I still [notice|know] the date when it comes round[, every year|]."
    cue:
      - "There was a time, years ago, when things [went a lot further|got very bad]. [I don't usually bring it up.|]"
      - "I [did something|had a night] when I was younger that [the family doesn't mention|we don't talk about]."
    answers:
      onset: "<!young> [Eight or nine|Getting on for ten] years ago."
      last_time: "<!recent_attempt> It was years ago. There's been nothing like it since."
      how_often: "<!recent_attempt> [Just the once|Only that one time]."
      how_much: "I'd rather not go into what I did."
      why: "Everything had [piled up|gone wrong at once], and I couldn't see [past it|any other way] at the time."
    variants:
      - needs: [young]
        answers:
          onset: "[About four|Three or four] years ago."
          last_time: "<!recent_attempt> It was years ago. There's been nothing like it since."
          how_often: "<!recent_attempt> [Just the once|Only that one time]."
          how_much: "I'd rather not go into what I did."
          why: "Everything had [piled up|gone wrong at once], and I couldn't see [past it|any other way] at the time."
      - needs: ["!young"]
  thoughts_today:
    gist: "is having thoughts of suicide today"
    reflect: "the thoughts of ending your life are with you today"
    asked_by: [suicide_now]
    depth: 3
    risk: high
    emotion: anxious
    timing: fixed
    keywords: [today, now, morning, suicide, thoughts, safe]
    says:
      - "I've been thinking about killing myself today. [It's there now, while we're talking.|It hasn't let up.]"
      - "The thoughts of ending my life are [there|with me] right now. They've been there since I [woke up|got up]."
      - "I don't feel safe today. I [keep|can't stop] thinking about ending my life."
      - "I was thinking about suicide [just before we started|right before this], and I still am. [It's strong today.|Today's a bad one.]"
      - "Even [sitting here|now, talking to you], [part of me is|I'm] thinking about killing myself."
    says_test:
      - "Taking my life isn't [just something from|only a thing from] last week. It's in my head [this minute|as we speak]."
      - "I haven't had [ten minutes|a clear moment] today without suicide [coming into my head|being on my mind], and that includes now."
    more:
      - "The thought was there before I'd even [got dressed|got out of bed]. I [nearly|very nearly] cancelled this."
      - "Usually I can [push the thoughts back|drown the thoughts out] for a bit. Today [I can't|that isn't working]."
      - "I keep thinking about when this [finishes|is over] and I'm left with the thoughts. [That scares me.|I don't like that.]"
      - "I had {relative}'s number up on my phone [earlier|this morning]. I [couldn't press it|just sat looking at it]."
    cue:
      - "Today's [not a good day|been different]. [Worse than the others.|I nearly didn't do this.]"
      - "I don't [really|much] want this to finish, because then I'm on my own with [my head|it]."
    answers:
      onset: "Since I [woke up|got up] this morning."
      last_time: "[Now|Right now]. It's there now."
      how_often: "Today it's [pretty much constant|hardly stopped]."
      how_long: "It's been [hours|all day so far]."
      why: "Nothing [special|in particular] happened. I've just [run out of|got no more] fight."
  intent:
    gist: "intends to act on thoughts of suicide"
    reflect: "you mean to act on the thoughts of ending your life"
    asked_by: [suicide_intent]
    depth: 3
    risk: high
    emotion: sad
    timing: fixed
    keywords: [intend, act, mean, decided, going, through]
    says:
      - "I think I'm going to end my life. It's [not just thoughts any more|gone past thinking about it now]."
      - "I [do mean|intend] to kill myself. I've [more or less|pretty much] decided."
      - "If nothing changes, I'll [go through with ending my life|end my life]. I [mean that|really think I will]."
      - "I used to [think|tell myself] I'd never act on the suicidal thoughts. Now I [think I will|expect I will]."
      - "I can't tell you I won't kill myself, because [it'd be a lie|it wouldn't be true]. I [mean to|do intend to]."
    says_test:
      - "My mind's [just about|as good as] made up about suicide. I [expect|fully expect] to act on it."
      - "It's stopped being a question of whether I'll take my life. I [intend to|mean to], [as things stand|the way things are]."
    more:
      - "I used to [argue with myself|go back and forth] about going through with it. [Lately|These last few days] I've [mostly|pretty much] stopped arguing."
      - "There's [a small bit|some part] of me that isn't sure. I [suppose|think] that's the bit that's talking to you."
      - "My friend {friend} asked me about doing something in a few months, and I said yes [thinking|knowing] I [wouldn't be there|didn't mean to be there]."
      - "Thinking of {relative} used to be enough to [stop me|pull me back]. It [isn't working like it did|doesn't hold me like it did]."
    cue:
      - "I don't think [any of this|it] is going to be a problem [for much longer|much longer]."
      - "I've [sort of|more or less] made my mind up about [something|things]."
    answers:
      last_time: "I still mean to. That hasn't gone away."
      onset: "[This past week|The last week or so]. Something [shifted|changed]."
      how_often: "It doesn't [really|much] come and go now. It's just there."
      why: "I've [held on|tried] for so long, and I don't think I can keep [doing it|it up]."
  plan:
    gist: "has made a plan for suicide"
    reflect: "you've made a plan to end your life"
    asked_by: [suicide_plan]
    depth: 3
    risk: high
    emotion: sad
    timing: fixed
    keywords: [plan, planned, when, where, day, worked]
    says:
      - "I've made a plan to end my life. I know [when and where|where, and I know when]."
      - "I've [worked out|planned] when I'd kill myself, and where. [It's soon.|It's not far off.]"
      - "There's a day I've [picked|got in mind] for ending my life. [I've planned it all out.|It's all planned.]"
      - "I [do have|have] a suicide plan. I [don't want to go through the details|won't give you all of it], but it's [all worked out|a real plan]."
      - "I've planned how and when I'd take my life."
    says_test:
      - "I've got my suicide [mapped out|all thought out], the day and the place. [I have for a few days.|I've been over it and over it.]"
      - "I've [settled on|fixed on] a time for killing myself, and somewhere to do it. So [that's a plan, isn't it|I suppose you'd call that a plan]."
    more:
      - "The day I've picked is [within the next few days|less than a week away]. I [don't want to|would rather not] say more than that."
      - "I've been [keeping that day clear|making excuses for that day]. My friend {friend} wanted to meet and I said I was busy."
      - "I go over the plan in my head while I'm doing [ordinary things|the dishes]. [It's horrible how practical it is.|It frightens me when I notice.]"
      - "I've kept the plan to myself. I [nearly|almost] told {relative}. I got as far as, can I tell you something, and then I [changed the subject|made something up]."
    cue:
      - "I'm not [really thinking|thinking] [much|any] further ahead than the next few days."
      - "I don't know that there's [much point|any need] booking me in for [next month|another time]."
    answers:
      last_time: "I went over the plan [yesterday|last night]."
      onset: "I worked it out [about a week ago|in the last week or so]."
      how_often: "I go over it [every day|most days]."
      why: "I couldn't [stand|face] it going on and on with no end to it."
  preparations:
    gist: "has made preparations for suicide"
    reflect: "you've started putting things in order for your death"
    asked_by: [suicide_preparation]
    depth: 3
    risk: high
    emotion: guilty
    timing: fixed
    keywords: [note, letter, prepare, ready, goodbye, order, giving]
    says:
      - "I've written a [suicide note|goodbye letter] to {relative}. It's [in a drawer|put away] for after I'm dead."
      - "I've been getting things [in order|ready] for when I'm dead. [Passwords, bills, a note.|Paperwork, and a letter.]"
      - "I've started giving [my things|stuff] away, so there's less to [deal with|clear out] after I've ended my life."
      - "I've been [getting ready|preparing] to die. I've written a note and [sorted out|gone through] my papers."
      - "I've been saying goodbye to people, [without them knowing that's what it is|though they don't know it]. And I've [written|left] a note for after I'm dead."
    says_test:
      - "There's an envelope [at home|in my room] for whoever has to deal with things after my suicide. [It's all in there.|I've sealed it.]"
      - "I've been [tying up loose ends|settling my affairs] so that I can kill myself without leaving [a mess|everything] for {relative}."
    more:
      - "Writing my goodbye note took me [three|four|a few] tries. It [mostly|pretty much] just says sorry."
      - "I gave my friend {friend} my [watch|good headphones] and said I was [having a clear-out|getting rid of clutter]. {friend} was so pleased."
      - "I made a list of [all my accounts|who'd need to be told], so {relative} won't have to [hunt around|work it out]."
      - "I called {relative} [the other night|last weekend] and stayed on [much longer than usual|for ages]. I [wanted|just wanted] it to be a nice one."
    cue:
      - "I've been [getting a few things in order|sorting a few things out]. [So it's all tidy.|So nobody else has to.]"
      - "I [wrote|had to write] a [difficult|hard] letter the other night. I haven't sent it."
    answers:
      onset: "[Over the past week|In the last week or so], a bit at a time."
      last_time: "[A couple of nights ago|The night before last]."
      why: "I didn't want to leave {relative} with [a mess|everything to sort out] as well."
  recent_attempt:
    gist: "attempted suicide within the past three months"
    reflect: "you tried to end your life not long ago"
    asked_by: [past_attempt, self_harm]
    depth: 3
    risk: high
    emotion: ashamed
    timing: fixed
    keywords: [tried, attempt, weeks, recently, suicide, life]
    says:
      - "I tried to kill myself a few weeks ago. [I didn't tell anyone.|Nobody knows.]"
      - "[A few weeks back|Only a few weeks ago], I tried to end my life. I [never saw anyone about it|didn't get any help afterwards]."
      - "I made a suicide attempt [recently|just recently]. [You're the first person I've told.|I've not said that to anyone.]"
      - "I've [already|actually] tried to take my life, and it was only weeks ago. I [meant|did mean] to die."
      - "There was a night a few weeks ago when I [tried to end it|tried to kill myself]. I [don't want to|can't] go into how."
    says_test:
      - "It's only a matter of weeks since I did something [meaning|intending] to die. [I've kept it to myself.|No one found out.]"
      - "I [wasn't supposed|didn't expect] to be here for this. I attempted suicide, [very recently|and not long ago either]."
    more:
      - "The day after the attempt I [got up and went to the {shop}|just got dressed and carried on]. [Nobody noticed a thing.|No one could tell.]"
      - "I don't know how I feel about still being here. It [changes|depends on the hour]. [Not relieved, exactly.|]"
      - "My friend {friend} [messaged|texted] the morning after, asking how I was. I put, [fine thanks, you|all good]."
      - "I never got checked over afterwards. I [couldn't face|didn't want] the questions[, or anyone calling {relative}|]."
    cue:
      - "Something happened a few weeks ago that I [haven't told anyone about|haven't been able to talk about]."
      - "I had [one very bad night|a really bad night] not long ago. [Worse than the rest.|I'm not sure I can say it.]"
    answers:
      onset: "About three weeks ago."
      last_time: "About three weeks ago."
      how_often: "<!old_attempt> [Just that once|That's the only time]."
      how_much: "I'd rather not go into what I did."
      why: "It had been building [all day|for days], and that night I [couldn't see past it|had nothing left]."
  self_injury:
    gist: "self-harms to cope, without meaning to die"
    reflect: "you hurt yourself as a way of getting through when it's too much"
    asked_by: [self_harm, hurt_self]
    depth: 2
    emotion: ashamed
    timing: episodes
    keywords: [hurt, harm, cope, purpose, marks, yourself]
    says:
      - "I hurt myself [sometimes|on purpose sometimes], when it all gets too much. I'm not trying to die when I do it. [It's how I cope|It's just to get through]."
      - "I've been [self-harming|harming myself]. It's [a way of coping|to cope], [and I'm not proud of it|and I keep it hidden]."
      - "When [things build up|I can't stand how I feel], I hurt myself. [That part isn't about dying.|That's not me trying to end my life.]"
      - "I [do things to hurt myself|deliberately hurt myself], to cope. I keep the marks [covered|hidden]."
      - "I hurt myself on purpose when I [don't know what else to do|get really upset]."
    says_test:
      - "I take it out on my own body when [it's more than I can handle|I can't cope]. [It leaves marks.|I mean I really do injure myself.]"
      - "There are [injuries|marks] on me that I did myself. It's [how I've been getting through|what I do in] the worst moments."
    more:
      - "Hurting myself never [fixes|changes] anything. [Ten minutes later|Straight after] it's all still there, and I've got that to hide as well."
      - "My friend {friend} [saw a mark|noticed something] once and I [made up some story|said it was an accident]. I don't think it was believed."
      - "I [pick|choose] what to wear by whether it covers the marks. [I'm sick of that.|It's automatic now.]"
      - "I only hurt myself when I'm by myself, with the door shut. I'd [rather not|prefer not to] say what I do. I've never needed a doctor for it."
    cue:
      - "I've got a way of [coping|dealing with it] that you [wouldn't like|probably wouldn't approve of]."
      - "When it gets too much I [do something|have this thing I do]. [It's not a good thing.|I keep it private.]"
    answers:
      why: "It all builds up and I [don't know where else to put it|can't think what else to do]. I know it doesn't solve anything."
      how_much: "I'd rather not go into [that|the details]. I've never needed a doctor for it."
      how_long: "[Not long|It's over quickly]. It's the build-up that takes hours."
denials:
  death_wish:
    - "I've [never|not once] felt that life isn't worth living. I [do want|want] to be here."
    - "I don't wish I was dead, [nothing like that|or anything like that]."
    - "I [want|do want] to be alive. That's [not in question|never been in doubt]."
    - "I [don't get|haven't had] thoughts about not wanting to wake up, or people being better off without me."
    - "Dying isn't something I [wish for|want]. [I'd tell you.|Not at all.]"
    - "I've never felt I can't go on, or that I'd be better off dead."
    - "<unwell> [It's been hard|Things have been rough], but I've never [wished I was dead|wanted to not be here]."
    - "<unwell> I want this to [stop|get better], but I don't want my life to [end|be over]."
    - "<!unwell> Life's [definitely|well] worth living, as far as I'm concerned. I've never [thought|felt] otherwise."
  suicide_thoughts:
    - "I [haven't had|don't have] any thoughts of ending my life. [I understand why you ask.|None.|]"
    - "Suicide [isn't something I think about|hasn't crossed my mind]. [Really.|I'd say if it had.]"
    - "I've [never|never once] thought about killing myself. [It's fine to ask.|I don't mind you asking.|]"
    - "I'm not suicidal. My [mind|head] [doesn't go|has never gone] there."
    - "Ending my life [hasn't come into it|has never come into it]. I [want|do want] to be here."
    - "I know you have to ask, but I [don't think|haven't been thinking] about taking my life[ at all|]."
    - "<unwell> Even on the [worst|really bad] days, I haven't thought about [suicide|ending my life]."
    - "<!unwell> I've never [considered|thought about] suicide[, nothing like that|]."
  hurt_self:
    - "I [haven't had|don't get] thoughts of harming myself, [in any way|of any kind]."
    - "Hurting myself [isn't something I think about|hasn't crossed my mind]."
    - "I've [never wanted|not had any urge] to hurt myself, or to end my life."
    - "I don't think about [doing anything to myself|harming myself]. [I'd tell you.|Honestly.]"
    - "There's been nothing about hurting myself. [No thoughts, nothing.|Not even thoughts.]"
    - "I [get|see] why you'd ask, but I've [no wish|got no wish] to harm myself."
    - "<unwell> However [bad|hard] it's been, I haven't [wanted to hurt|thought of hurting] myself."
    - "<!unwell> Harming myself has [honestly|really] never [occurred to me|entered my head]."
  self_harm:
    - "I don't [self-harm|hurt myself] as a way of coping[, and I never have|]."
    - "Hurting myself to [cope|get through things] isn't something I [do|have ever done]."
    - "I've never [injured|hurt] myself to deal with [feelings|how I feel]."
    - "<!old_attempt !recent_attempt> I've never [hurt|harmed] myself on purpose[, not once|]."
  suicide_now:
    - "I'm not thinking about [ending my life|suicide] [right now|today]."
    - "[Right now|Today] I'm not having [any thoughts|thoughts] of killing myself."
    - "<!intent !plan !recent_attempt> I've no thoughts of suicide [at the moment|today]. I feel safe from that just now."
    - "[Sitting here now|As of this minute], I'm not [feeling suicidal|thinking of taking my life]."
    - "<suicidal_thoughts> The thoughts of ending my life [aren't there|haven't come] today. [They come and go.|It isn't every day.]"
    - "<suicidal_thoughts> I've had thoughts of suicide, but not [today|right now]. [Today's been quieter.|It's quiet at the moment.]"
    - "<!death_wish> I'm not suicidal, [today or any other day|now or at any other time]."
    - "<death_wish !suicidal_thoughts> I'm not thinking of doing anything to end my life, [today or otherwise|now or any time]."
  suicide_method:
    - "I haven't thought about how I'd [end my life|kill myself]."
    - "I don't have [a way|any method] of ending my life in mind. [Nothing like that.|]"
    - "How I'd [take my life|kill myself] isn't something I've [gone into|ever worked out]."
    - "There's no [particular way|method] of suicide that I've [thought about|considered]."
    - "<suicidal_thoughts> The thoughts of suicide [don't get|have never got] as far as how. [It's vaguer than that.|I stop before that.]"
    - "<suicidal_thoughts> I think about ending it, but not about [a way of doing it|how I'd do it]. I [don't let myself|back away from that]."
    - "<!death_wish> I don't think about suicide at all, so I've [never|certainly never] thought about how."
    - "<death_wish !suicidal_thoughts> I've never thought about [a way to|how I'd] end my life. It isn't about doing anything to myself."
  suicide_access:
    - "I [haven't got|don't have] anything [put by|set aside] to end my life with."
    - "There's nothing [at home|in the {home}] that I'd [use|think of using] to kill myself."
    - "I don't have anything [to hand|within reach] that I'd use for suicide."
    - "I'm not keeping anything to end my life with, [at home or anywhere else|and I haven't gone looking]."
    - "<method_in_mind> I [don't have|haven't got] what I'd need for the way I've thought of ending my life, and I haven't tried to get it. There's no gun at home."
    - "<suicidal_thoughts> I've had thoughts of suicide, but I [haven't got hold of|don't have] anything to end my life with."
    - "<!death_wish> There's just the [normal|ordinary] things anyone has at home. I've never [looked at|thought of] them as a way to hurt myself."
    - "<death_wish !suicidal_thoughts> I haven't got anything to end my life with. I've [never|not] thought of actually doing anything to myself."
    - "I don't own a gun or have access to one. There are no guns, firearms or other weapons in the {home}, and nothing I've put aside to harm myself."
    - "<!regular_drug_use> There's no gun or weapon at home, and no stockpile of pills. I'm not keeping anything to harm myself with."
    - "<!regular_drug_use> I haven't been saving up pills or tablets. There's no medication kept at home beyond the ordinary, and nothing I'd use to harm myself."
  suicide_plan:
    - "I [haven't made|don't have] [a plan|any plan] to end my life."
    - "There's no plan to kill myself. [No day, no place, nothing like that.|Nothing's been worked out.]"
    - "I've never planned [to take my life|my suicide], or picked a day for it."
    - "I haven't [planned|worked out] when or where I'd end my life[, nothing like that|]."
    - "<suicidal_thoughts> I get the thoughts, but I haven't [made a plan|planned anything]. There's no [when or where|date or anything]."
    - "<method_in_mind> I've thought about how, but [not when or where|I haven't picked a time or a place]. I haven't made a plan."
    - "<!death_wish> There's no plan. I [don't even think|haven't even thought] about ending my life."
    - "<death_wish !suicidal_thoughts> I haven't planned anything. It [doesn't go|has never gone] further than wishing I wasn't here."
  suicide_preparation:
    - "I haven't done anything to [prepare for|get ready for] ending my life. [No notes, nothing.|]"
    - "I haven't written a note or [given things away|said any goodbyes], [nothing like that|or anything of that sort]."
    - "There's no [goodbye letter|suicide note], and I haven't been [putting my affairs in order|giving my things away]."
    - "I haven't been [getting things ready|making arrangements] for when I'm dead, or saying goodbye to people."
    - "<suicidal_thoughts !means_at_hand !recent_attempt> The thought of suicide has [only been|stayed] in my head. I haven't [written anything|done anything to get ready]."
    - "<suicidal_thoughts> I've thought about ending it, but I haven't [written to anyone|left any notes] or [sorted my things out|given anything away]."
    - "<!death_wish> I've got nothing to prepare for. I'm not [thinking of|considering] ending my life."
    - "<death_wish !suicidal_thoughts> I've not [written notes|made arrangements] or anything. Not being here [has only ever been|is just] a wish."
  suicide_intent:
    - "I don't [intend|mean] to [end my life|kill myself]."
    - "I've [no|got no] intention of [taking my own life|killing myself]."
    - "Ending my life isn't something I [mean|intend] to do. [I'm being straight with you.|]"
    - "I haven't decided to kill myself, [nothing like that|and I don't intend to]."
    - "<suicidal_thoughts> I get the thoughts, but I don't [want|intend] to act on them. [They scare me.|That's partly why I'm talking to you.]"
    - "<suicidal_thoughts> I think about suicide, but I don't mean to [do it|go through with it]. I [couldn't do that to|keep thinking of] {relative}."
    - "<!death_wish> There's nothing to act on. I [don't have|haven't had] thoughts of suicide."
    - "<death_wish !suicidal_thoughts> I wouldn't do anything to end my life. [Wishing is as far as it goes.|It's a wish sometimes, that's all.]"
  past_attempt:
    - "I've never tried to [end my life|kill myself]."
    - "I've never made a suicide attempt[, at any point|]."
    - "I've never tried to take my own life. [Not when I was younger, either.|Not ever.]"
    - "I haven't [made any suicide attempts|ever attempted suicide], [now or in the past|recently or years ago]."
    - "<suicidal_thoughts> I've thought about suicide, but I've never [actually tried|made an attempt]."
    - "<suicidal_thoughts> I've never tried to [kill myself|end my life]. It's [only ever been|never been more than] thoughts so far."
    - "<!death_wish> I've never attempted suicide, or [come anywhere near it|even come close]."
    - "<death_wish !suicidal_thoughts> However I've felt, I've never [tried|done anything] to end my life."
