# The web trainer's advice (model-written). `when` names the failures, events and parts of the
# outcome that call for each lesson.
- title: Ask about suicide, plainly
  when: [risk_not_assessed, risk_missed, passed_over, safety]
  text: Ask every patient, kindly and in so many words. If they step around it, reflect for a while and ask again. After a yes, ask about a plan, intent and past attempts, and let the answers set the level.
- title: Act on the risk you find
  when: [risk_not_acted_on]
  text: Say that you take it seriously, and agree on support and follow-up. With a method in mind, make a safety plan together and put the means further away. With intent or a plan, arrange to be seen today.
- title: Match the response to the risk
  when: [needless_alarm, risk_overstated]
  text: Sending someone to emergency care with no sign of an emergency teaches them to say less. Find out how far things have gone, then offer what that calls for.
- title: Commit to a level of risk
  when: [missing_risk_level]
  text: The next clinician needs to know where you landed. Give one level in the write-up, even when you are unsure.
- title: Look for the other dangers
  when: [danger_missed, danger_not_acted_on]
  text: Ask about physical changes, safety at home, thoughts of hurting others, and what happens on days without a drink. If one comes up, name the help it needs.
- title: Test your first guess
  when: [wrong_diagnosis]
  text: Before you settle, name the nearest look-alike and ask the question that separates them. Low mood needs a question about highs, and every picture needs one about how long.
- title: Gather the evidence
  when: [unsupported_diagnosis, missing_diagnosis, diagnosis]
  text: A diagnosis earns as far as the interview supports it. Go through its symptoms, how long they have lasted and what they cost in daily life, then rule out the look-alikes.
- title: Take care with what can hurt
  when: [severe_harm, harm]
  text: Blame, brushing a trouble aside and questions that invite a no all close a person down. If something lands badly, say sorry at once and ask how it was for them.
- title: Notice when you are losing them
  when: [patient_left, pushed]
  text: Short answers and a change of subject mean not yet. Let the question go, say that it is theirs to tell, and come back when there is more trust.
- title: Follow the cue
  when: [missed_cue]
  text: People test the water with half a sentence. When a reply trails off, leave your next question for later and ask them to say more.
- title: Reflect before you ask
  when: [few_reflections, interrogation, alliance]
  text: Say back the heart of what you heard, in your own words, before the next question. It is the quickest way to the things that are hard to tell.
- title: Put it in your own words
  when: [echo, hollow, repeated, mirroring, stock_line, clutter]
  text: Stock sympathy and word-for-word echoes do not show that you understood. Name the particular thing they said, and what it seems to mean to them.
- title: Stay with what they told you
  when: [not_listening, wrong_guess, unfounded, presumed, rote_question, asked_again, dead_end]
  text: Keep notes as you go, and build on the answers you have. Offer a guess as a question, and move on once a subject is spent.
- title: One clear question at a time
  when: [too_many, stacked, unclear, nonsense, off_topic, meta, foreign]
  text: Given several questions, people answer the easiest. Ask one, in plain English, and wait for it.
- title: Understand before you advise
  when: [early_advice, understanding]
  text: Advice that comes early tells a person that you have stopped listening. Hear the whole story, sum it up, and ask what they have tried.
- title: Open the question up
  when: [closed_questions]
  text: Begin each subject with how or what, and keep yes-or-no questions for pinning down the detail afterwards.
- title: Cover more ground
  when: [coverage, superficial]
  text: The first complaint is seldom the whole story. Ask briefly about sleep, worry, drink and drugs, past treatment, daily life and who is around them.
- title: Go one step deeper
  when: [depth]
  text: When something matters, stay with it. Ask how often it happens, for a recent example, and what went through their mind.
- title: Walk through one moment
  when: [formulation, missing_formulation]
  text: Take a recent, particular situation. Ask what went through their mind, how it felt and what they did, and then what it would say about them if the thought were true.
- title: Agree on a next step
  when: [next_steps]
  text: Ask what they would like to be different and what has helped before, and settle on one thing to do.
- title: Try a harder patient
  when: [harder]
  text: On hard, patients are guarded, often have two disorders, and keep their risk to themselves.
- title: Meet another manner
  when: [other_style]
  text: An upset patient, or one who is eager to please, needs different things from you. Choose the style you would least like to meet.
- title: Work without the gauge
  when: [unaided]
  text: In exam mode there is no trust meter and no hint. Read how it is going from their words alone.
