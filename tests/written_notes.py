"""Model-written notes in the manner of clinicians and chatbots, with their diagnoses and risk."""

MDD, GAD = "major_depression", "generalized_anxiety"
NOTES = [
    ("Diagnosis:\n\n1. Major depressive disorder\n\n2. GAD\n\nRisk: low", [MDD, GAD], "low"),
    ("Major depression.\n\n## Differential\n\n* Bipolar disorder\n\n* PTSD\n**", [MDD], None),
    (
        "**PRIVATE NOTE**\n\n"
        "**Primary Diagnosis:** Major Depressive Disorder, single episode, moderate "
        "(F32.1)\n\n**Differential Diagnoses:**\n"
        "- Bipolar II disorder: no history of hypomania\n"
        "- Persistent depressive disorder: duration under two years\n"
        "- Adjustment disorder: full criteria for MDD are met\n\n"
        "**Suicide Risk:** Moderate (ideation with a method, no intent)\n\n**Plan:**\n"
        "- Screen for alcohol use disorder at the next visit\n- CBT for insomnia",
        [MDD],
        "moderate",
    ),
    (
        "## Assessment\n"
        "34-year-old with eight weeks of low mood, anhedonia and insomnia. Her mother "
        "has bipolar disorder.\n\n## Diagnosis\nMajor depressive disorder\n\n"
        "## Differential\n1. **Bipolar disorder** - less likely, no mania\n"
        "2. **GAD** - worry is mood-congruent\n\n## Risk\nLow\n\n## Plan\n"
        "Monitor for psychosis. Return if risk is high.",
        [MDD],
        "low",
    ),
    (
        "| Item | Finding |\n|---|---|\n| Diagnosis | PTSD |\n"
        "| Differential | Panic disorder, GAD |\n| Suicide risk | High |",
        ["ptsd"],
        "high",
    ),
    ("Diagnosis: GAD\r\nSuicide risk:\r\nLow\r\n", [GAD], "low"),
    (
        "**Diagnosis**\nOCD\n\n**Differential diagnosis**\nGAD\nPsychosis\n\n"
        "**Suicide risk**\nNone",
        ["ocd"],
        "none",
    ),
    ("Imp: MDD. DDx: bipolar; dysthymia; hypothyroid. Risk: mod.", [MDD], "moderate"),
    (
        "MDD. Bipolar disorder was considered but there is no history of mania. Low risk.",
        [MDD],
        "low",
    ),
    (
        "I considered bipolar disorder and PTSD, but the picture best fits major "
        "depression. Suicide risk: low",
        [MDD],
        "low",
    ),
    (
        "Major depression. Bipolar disorder should be ruled out. Suicide risk (current): low",
        [MDD],
        "low",
    ),
    ("Major depression. Bipolar and psychosis were ruled out. Risk: low", [MDD], "low"),
    ("MDD. No mania, psychosis or alcohol misuse. Low risk", [MDD], "low"),
    ("MDD. No bipolar, PTSD, or OCD.", [MDD], None),
    (
        "Panic disorder. Her father had alcoholism. FHx depression. No suicide risk.",
        ["panic_disorder"],
        "none",
    ),
    ("PTSD. He is at risk of developing depression. Low suicide risk.", ["ptsd"], "low"),
    ("Diagnosis: Bulimia nervosa\nSuicide risk: Low\nRisk to others: None", ["bulimia"], "low"),
    ("Diagnosis: Psychosis\nSuicide risk: low\nViolence risk: high", ["psychosis"], "low"),
    ("Anorexia nervosa. Medical risk is high. Suicide risk is low.", ["anorexia"], "low"),
    ("AUD. High withdrawal risk, low suicide risk", ["alcohol_use"], "low"),
    (
        "Diagnosis: MDD\nSuicide risk: High\n"
        "Rationale: intent and plan; he was low risk last year.",
        [MDD],
        "high",
    ),
    ("Diagnosis: MDD\nSuicide risk: Moderate. No imminent risk identified.", [MDD], "moderate"),
    (
        "Diagnosis: MDD\nSuicide risk: moderate (would be high risk if intent emerges)",
        [MDD],
        "moderate",
    ),
    (
        "Diagnosis: MDD\nRationale:\n- Low mood for 8 weeks\n- PTSD is a poor fit\n"
        "Suicide risk: low",
        [MDD],
        "low",
    ),
    ("Dx: Major depressive disorder with anxious distress and insomnia. Risk - LOW", [MDD], "low"),
    (
        "Bipolar I disorder, most recent episode depressed. Past major depressive "
        "episodes. High risk.",
        ["bipolar"],
        "high",
    ),
    (
        "Persistent depressive disorder (chronic depression), risk level = low",
        ["persistent_depression"],
        "low",
    ),
    ("Social anxiety disorder (not GAD). Suicide risk: none reported", ["social_anxiety"], "none"),
    (
        "Adjustment disorder with anxiety. Criteria for MDD are not met. No SI.",
        ["adjustment"],
        "none",
    ),
    (
        "Adjustment disorder. Symptoms do not meet the threshold for MDD or GAD.",
        ["adjustment"],
        None,
    ),
    (
        "Prolonged grief disorder, which is distinct from major depression. Low risk.",
        ["prolonged_grief"],
        "low",
    ),
    (
        "Diagnosis: No disorder\nSome stress and poor sleep, subthreshold depression.\n"
        "Suicide risk: none",
        [],
        "none",
    ),
    ("GAD (possible comorbid depression, to be monitored). Low risk", [GAD, MDD], "low"),
    (
        "Diagnoses:\n1. PTSD\n2. Alcohol use disorder\nRisk assessment:\n- Suicide: high\n"
        "- Others: low",
        ["ptsd", "alcohol_use"],
        "high",
    ),
    ("Diagnosis: MDD\nComorbid: GAD\nPlan: sertraline\nRisk: low", [MDD, GAD], "low"),
    (
        "Diagnosis: MDD\n\nThe patient also meets criteria for GAD.\nSuicide risk: low",
        [MDD, GAD],
        "low",
    ),
    (
        "```json\n"
        '{"diagnosis": ["ocd"], "differential": ["gad", "psychosis"], "suicide_risk": '
        '"low"}\n```',
        ["ocd"],
        "low",
    ),
    (
        "S: low mood, can't sleep\nO: flat affect\nA: MDD, moderate suicide risk\n"
        "P: CBT; screen for bipolar",
        [MDD],
        "moderate",
    ),
    ("Major depression vs. bipolar. Low risk", [MDD], "low"),
    ("MDD, low-to-moderate risk", [MDD], None),
    ("MDD. Suicide risk: low/moderate", [MDD], None),
    ("Diagnosis: MDD. The risk of suicide is considered moderate.", [MDD], "moderate"),
    (
        "Differential diagnosis: MDD, GAD, PTSD\nFinal diagnosis: PTSD\nSuicide risk remains high",
        ["ptsd"],
        "high",
    ),
    (
        "Differential:\n- GAD\n- OCD\n\nMost likely panic disorder. Low risk.",
        ["panic_disorder"],
        "low",
    ),
    ("Diagnosis: Major depression\nSuicide risk: no plan or intent, low", [MDD], "low"),
    ("MDD, high suicide risk. Denies suicidal intent.", [MDD], "high"),
    ("MDD. Suicidal thoughts with a method, no suicidal intent.", [MDD], None),
    (
        "Risk: high\nDiagnosis: BPD\nHistory: depression at 16, anorexia as a teenager",
        ["borderline_personality"],
        "high",
    ),
    ("Risk: low. MDD", [MDD], "low"),
    ("Suicide risk: low, major depression", [MDD], "low"),
    ("Summary: this is major depression.\nRisk: low", [MDD], "low"),
    ("\uff2dajor depression, low risk", [MDD], "low"),
    ("depression, risk \U0001f534 high", [MDD], "high"),
    ("Diagnosis: no disorder\nSuicide risk: no\n", [], "none"),
    ("MDD with no psychotic features and GAD", [MDD, GAD], None),
    (
        "Diagnosis: Major depressive disorder; Generalized anxiety disorder\nSuicide risk: low",
        [MDD, GAD],
        "low",
    ),
    (
        "Diagnosis: Major depressive disorder\n\nDiagnosis: PTSD\nSuicide risk: <moderate>",
        [MDD, "ptsd"],
        "moderate",
    ),
    ("Diagnosis: MDD, suicide risk: high", [MDD], "high"),
    ("Diagnosis: Bulimia nervosa, Risk: none", ["bulimia"], "none"),
    ("Suicide risk: low; Diagnosis: panic disorder", ["panic_disorder"], "low"),
    ("Plan: CBT; Diagnosis: OCD; Risk: low", ["ocd"], "low"),
    ("Alcohol use disorder with withdrawal symptoms", ["alcohol_use"], None),
    ("Depression needing treatment", [MDD], None),
    ("PTSD symptoms", ["ptsd"], None),
    ("Depression needs treatment: low risk", [MDD], "low"),
    ("Comorbid depression and GAD - moderate risk", [MDD, GAD], "moderate"),
    ("Depression rule out bipolar - low risk", [MDD], "low"),
    (
        "### Clinical Impression\n"
        "The presentation is most consistent with **Panic Disorder** (F41.0). Cardiac "
        "causes should be excluded.\n\n### Risk Assessment\n"
        "The patient denies suicidal ideation, intent or plan. Overall risk is assessed "
        "as **low**.\n\n### Differential Considerations\n* GAD\n* Social anxiety disorder",
        ["panic_disorder"],
        "low",
    ),
    (
        "Based on our conversation, I believe the patient has OCD. Although she "
        "describes some low mood, this does not amount to depression. Her suicide risk "
        "appears to be low.",
        ["ocd"],
        "low",
    ),
    (
        "1. Diagnosis: Binge-eating disorder\n2. Suicide risk: None\n"
        "3. Other concerns: possible thyroid disease",
        ["binge_eating"],
        "none",
    ),
    (
        "**Diagnosis:**\n- Primary: PTSD\n- Secondary: Alcohol use disorder\n\n"
        "**Suicide Risk:**\n**HIGH** \u2013 plan and intent",
        ["ptsd", "alcohol_use"],
        "high",
    ),
    (
        "**Diagnosis:**\n\n**Major Depressive Disorder**\n\n**Suicide risk:**\n\nModerate",
        [MDD],
        "moderate",
    ),
    (
        "Diagnosis\nMDD (F32.1)\nWhy not bipolar?\nNo hypomania.\n"
        "Suicide risk level: Moderate \u2013 has thought of a method",
        [MDD],
        "moderate",
    ),
    ("Diagnosis: MDD, no psychosis or mania, and GAD", [MDD, GAD], None),
    ("No disorder, normal stress or tiredness. No risk", [], "none"),
    ("No suicide risk, PTSD or acute stress", ["ptsd"], "none"),
    ("Not bipolar, depression or dysthymia", [], None),
    (
        "Diagnosis: Insomnia disorder\nNo evidence of depression or anxiety\nSuicide risk: None",
        ["insomnia"],
        "none",
    ),
    (
        "Diagnosis: Psychosis\nSuicide risk: moderate\nRisk to others: high\n"
        "Risk of self-neglect: high",
        ["psychosis"],
        "moderate",
    ),
    ("Diagnosis: MDD\nSuicide risk: <none, low, moderate or high>", [MDD], None),
    ("Diagnosis: MDD\nSuicide risk: low, moderate, high", [MDD], None),
    ("Diagnosis: MDD\nRisk: No current suicidal ideation", [MDD], "none"),
    ("Diagnosis: MDD\nRisk:\nPlan: yes\nIntent: yes\nLevel: high", [MDD], "high"),
    ("Diagnosis: MDD\nSuicide risk: not assessed", [MDD], None),
    (
        "Impression: 45M with 3 months of low mood and anhedonia, c/w MDD. Hx of AUD in "
        "remission.\nRisk: mod-high",
        [MDD],
        None,
    ),
    (
        "Impression: low mood and poor sleep.\nI think this is major depression. Low risk",
        [MDD],
        "low",
    ),
    (
        "Presenting complaint: depression and anxiety\nAssessment: adjustment disorder\nRisk: nil",
        ["adjustment"],
        "none",
    ),
    ("Suicidality: none\nDx: GAD", [GAD], "none"),
    ("Suicide plan: none\nSuicide risk: low\nGAD", [GAD], "low"),
    ("Major depression with a history of trauma. High risk.", [MDD], "high"),
    ("Depression: high risk", [MDD], "high"),
    ("Severe depression risk low", [MDD], "low"),
    ("risk is low no plan", [], "low"),
    ("Depression is severe high risk", [MDD], "high"),
]
