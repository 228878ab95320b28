# Ordinary life that every patient has: the people, and animals, around them.
findings:
  life_household:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [household]
    gist: "said who they live with"
    says:
      - "<partner !young_children> I live with my {partner_word}, {partner}[. It's just us|, that's all|]."
      - "<partner !young_children> [It's|At home it's] [just |]me and {partner}, my {partner_word}."
      - "<partner young_children> At home it's me and my {partner_word} {partner}, and we've got {children}."
      - "<partner young_children> I live with {partner}, my {partner_word}, and [we have|we've got] {children} [at home|with us]."
      - "<young_children !partner !with_parents !housemate> I've got {children} [at home|living with me]. I'm the only [adult|grown-up] in the {home}."
      - "<young_children !partner !with_parents !housemate> I'm [a single parent|parenting on my own], with {children} [at home|living with me]."
      - "<housemate> I [share|split] the {home} with {housemate}. [We're not a couple or anything|We go halves on the bills]."
      - "<housemate> I [live with|share with] one other person, {housemate}. We're [just|only] sharing the rent."
      - "<with_parents !bereavement> I [live|still live] [with my parents|at home with my {mum} and dad]."
      - "<with_parents> I'm [living|still living] [at home with family|in the family home]."
      - "<with_parents> I [haven't got|don't have] my own place. I [live|stay] with family."
      - "<!partner !young_children !housemate !with_parents> I live [on my own|by myself|alone][|, here in {town}]."
      - "<!partner !young_children !housemate !with_parents> It's [just|only] me [at home|in the {home}][, nobody else|]."
    more:
      - "It's not a big {home}, but [there's enough room|it does]."
      - "There's nobody else [staying|coming and going]. That's [the whole household|it]."
      - "<housemate> {housemate} and I [keep|are on] different hours, so it's [often|mostly] just hello in the kitchen."
      - "<with_parents> I'm in [the same room I had as a kid|my old room]. Rents being what they are."
      - "<pet> [And|Oh, and] there's {pet}, {pet_name}, [if that counts|of course]."

  life_partner:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [partner]
    needs: ["!abused_at_home"]
    gist: "is single"
    says:
      - "I'm [single|not with anyone] [at the moment|right now]."
      - "I [haven't got|don't have] a partner[ at the moment|]. [It's just me|I'm not seeing anybody]."
    more:
      - "There's not much to [tell|say]. I'm not [really |]looking for anyone."
      - "{friend} has [offered|threatened] to set me up with someone. I [said no thanks|changed the subject]."
    variants:
      - needs: ["!partner", "!divorced", "!widowed"]
      - needs: ["!partner", divorced, "!widowed"]
        gist: "is divorced and single"
        says:
          - "I'm divorced, and I'm not [with anyone|seeing anybody] [now|at the moment]."
          - "I was married, but [it ended|we split up]. I'm [single|on my own] now."
        more:
          - "My ex and I only [speak|get in touch] when there's something practical to sort out."
          - "It wasn't [just |]one thing. It had been [going wrong|heading that way] for a while."
      - needs: ["!partner", widowed]
        gist: "is widowed"
        says:
          - "I'm widowed. There's [nobody|no one] else[ now|]."
          - "I was married, but I'm widowed now. I'm not [with anyone|seeing anybody]."
        more:
          - "We had [a lot of|plenty of] good years. [Ordinary ones, mostly|Nothing fancy]."
          - "It still feels [odd|strange] ticking that box on a form."
      - needs: [partner, young, "!stormy_relationships"]
        weight: 5
        gist: "is in a steady relationship"
        says: &steady
          - "I'm with {partner}, my {partner_word}. We [get on|get along] [well|pretty well], [on the whole|mostly]."
          - "{partner} is my {partner_word}. We have our [moments|ups and downs], but we're [solid|okay]."
          - "I've got [a good|a decent] {partner_word}, {partner}. We [bicker|argue] about [small stuff|the dishes], nothing [serious|major]."
        more: &steady_more
          - "We met through {friend}. [It took us a while|Neither of us was in a hurry]."
          - "{partner} is the [practical|organised] one. [More of a doer than a talker|Always has a list going]."
        answers: {onset: "We've been together [about|coming up to] three years."}
      - needs: [partner, midlife, "!stormy_relationships"]
        weight: 5
        gist: "is in a steady relationship"
        says: *steady
        more: *steady_more
        answers: {onset: "We've been together [about|coming up to] twelve years."}
      - needs: [partner, older, "!stormy_relationships"]
        weight: 5
        gist: "is in a steady relationship"
        says: *steady
        more: *steady_more
        answers: {onset: "We've been together [over|more than] twenty years."}
      - needs: [partner, "!stormy_relationships"]
        weight: 2
        gist: "has a partner they do not talk with much"
        reflect: "you and your partner get along but don't talk very deeply"
        says:
          - "I'm with {partner}, my {partner_word}. We're [all right|okay], but we've never been [big|great] talkers."
          - "{partner} and I [get along|get on] fine. It's [mostly|mainly] practical stuff we talk about, [though|to be honest]."
        more:
          - "A lot of our conversation is [what we need from the {shop}|whose turn it is to do what]."
          - "I know {partner} cares. It just [comes out as|tends to mean] fixing things rather than saying anything."
        answers: {onset: "We've been together [a good while|a fair few years] now."}
      - needs: [partner, stormy_relationships]
        gist: "has a partner"
        says:
          - "I'm with {partner}, my {partner_word}. [How it's going depends when you ask|It's hard to sum up]."
          - "I've got a {partner_word}, {partner}. [It's a long story|That's a whole conversation]."
        more:
          - "We met through {friend}, and [we moved in together not long after|it went from there]."
          - "{partner} matters [a lot|a great deal] to me. I'll say that."
        answers: {onset: "We've been together [about|roughly] two years."}

  life_children:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [children]
    gist: "said whether they have children"
    says:
      - "<young_children> I've got {children}, [still at home|not grown up yet]."
      - "<young_children> I [have|do have] {children}. They keep me [busy|on my toes]."
      - "<grown_children> I've got {children}, [grown up now|grown up and moved out]."
      - "<grown_children> I [have|do have] {children}, [long past|well past] needing [looking after|a babysitter]."
      - "<!young_children !grown_children> I [haven't got|don't have] [any |][kids|children]."
      - "<!young_children !grown_children young> I don't have [kids|children]. [Not yet, anyway|I haven't really thought that far]."
      - "<!young_children !grown_children !young> I [never had|haven't had] [children|kids]. It's just how things [worked out|went]."
    more:
      - "<young_children> {child} [never stops|is always] asking for something. [Usually snacks|Snacks, mainly]."
      - "<young_children> There's {child}'s stuff all over the {home}. [I've stopped noticing|You get used to it]."
      - "<grown_children> {child} lives [about an hour|an hour or so] away, and [has a busy life|is always busy]."
      - "<grown_children> I still think of {child} as about twelve[, which doesn't go down well|]."
      - "<!young_children !grown_children> There's not much [more |]to say about it, [really|honestly]."
      - "<!young_children !grown_children> I like other people's kids [well enough|fine]. [You can hand them back|In small doses]."

  life_family:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [family]
    gist: "is closest to one relative"
    says:
      - "In the family I'm closest to {relative}, {relative_name}. We've always [got on|got along] [well|pretty well]."
      - "{relative}, {relative_name}, is the one I'm [close|closest] to. The rest of the family I [only see at birthdays and holidays|mostly hear about second hand]."
    more:
      - "{relative_name} and I have the same [sense of humour|daft jokes]. Nobody else [gets it|finds it funny]."
      - "{relative_name} is the one who [remembers|keeps track of] everybody's birthday."
    variants:
      - {weight: 4}
      - weight: 2
        needs: ["!childhood_abuse", "!stormy_relationships", "!stressor", "!abused_at_home"]
        gist: "comes from a family that gets on well"
        says:
          - "We're a [fairly|pretty] close family. I get on [best|especially well] with {relative}, {relative_name}."
          - "My family [are all right|get along], [on the whole|mostly]. [No feuds|No big dramas]. {relative_name}, {relative}, is the one I'm most like."
        more:
          - "There's a family group chat. It's [mostly|nearly all] [photos|pictures] of people's dinners."
          - "When we're all in one room it's [loud|noisy]. Everybody talks at once."
      - weight: 2
        needs: ["!with_parents"]
        gist: "has family who live far away"
        says:
          - "Most of my family [live|are] a long way [off|from {town}]. {relative}, {relative_name}, is the one I hear from."
          - "We're [pretty|fairly] [spread out|scattered] as a family. It's {relative}, {relative_name}, who keeps in touch."
        more:
          - "It's [most of a day|hours] to get to some of them, so it's [mainly|mostly] weddings and big birthdays."
          - "{relative_name} [passes on|tells me] the news, or I'd never know anything."
      - weight: 2
        gist: "comes from a family that does not discuss feelings"
        reflect: "your family has never really talked about feelings"
        says:
          - "We're not a family that talks about [things|feelings]. {relative}, {relative_name}, is the [easiest|best of them]."
          - "My family keep [things|everything] on the surface. I can say [a bit|a little] more to {relative}, {relative_name}."
        more:
          - "You get asked how the traffic was, [not|never] how you are."
          - "It's [always been|just] that way. My grandparents were [the same|worse]."

  life_support:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [support]
    gist: "could turn to a friend"
    reflect: "there is a friend you could turn to"
    says:
      - "If I [went|turned] to anyone it'd be {friend}. We've been friends [for years|a long time]."
      - "{friend} is the friend I'd [talk to|go to], [I suppose|probably]. I haven't [gone into all this|said much about this], though."
    more:
      - "{friend} [listens|lets you talk] without trying to fix [it|everything]."
      - "{friend} once [dropped everything|gave up a whole weekend] to help me out, and never mentioned it again."
    variants:
      - {weight: 3}
      - weight: 3
        gist: "could turn to a relative"
        reflect: "there is someone in the family you could turn to"
        says:
          - "{relative}, {relative_name}, is who I'd [turn to|go to]. I haven't told the whole story, [though|mind you]."
          - "There's {relative_name}, {relative}. I know I could [call|pick up the phone] if I [needed to|had to]."
        more:
          - "{relative_name} can [usually|always] tell from my voice when something's up."
          - "{relative_name} has [plenty|a lot] going on too, so I try not to [lean too hard|overdo it]."
      - weight: 5
        needs: [partner, "!abused_at_home", "!stormy_relationships"]
        gist: "could turn to their partner"
        reflect: "your partner is the one you would lean on"
        says:
          - "My {partner_word} {partner} is the one I'd [turn to|lean on]. [You can't hide much|It's hard to hide much] from someone you live with."
          - "[Mainly|Mostly] I've got {partner}, my {partner_word}. And my friend {friend}, [at a push|if it came to it]."
        more:
          - "{partner} doesn't always know what to say, but [does try|sticks around]."
          - "{partner} knows [some of it|bits of it]. I haven't [gone through|spelled out] everything."
      - weight: 2
        needs: [unwell]
        gist: "has people but finds it hard to ask them for help"
        reflect: "there are people there, but asking for help doesn't come easily"
        says:
          - "I've never been [good at|one for] asking for help. There's my friend {friend}, [in theory|I suppose]."
          - "I [tend to|usually] keep things to myself. {relative} would [listen|be there], if I ever asked."
        more:
          - "I'm [usually|normally] the one other people come to. It feels [odd|wrong] the other way round."
          - "I've [typed out|started] a message to {friend} before and [deleted it|not sent it]."

  life_pets:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [pets]
    gist: "said whether they have a pet"
    says:
      - "<pet> There's {pet}, {pet_name}. [Runs the place|Completely spoiled], [really|to be honest]."
      - "<pet> [Just|Only] {pet}, [called|who goes by] {pet_name}."
      - "<pet> I've got {pet_name}, [that's|who's] {pet}."
      - "<!pet> I [haven't got|don't have] any [pets|animals][ at the moment|]."
      - "<!pet> No pets. I [like|don't mind] animals, it's just [not practical|never been the right time]."
      - "<!pet> There [aren't any|are no] animals [at home|in the {home}]. [Not even a goldfish|Not so much as a hamster]."
    more:
      - "<pet> {pet_name} was a rescue. I [only|just] went to look."
      - "<pet> {pet_name} knows [exactly|to the minute] when it's time to be fed."
      - "<!pet> I've thought about getting [a pet|a cat], but there's the [cost|vet bills] and everything."
      - "<!pet> {friend} has a dog, so I [know|have seen] how much work it is."
