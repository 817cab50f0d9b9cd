# Shows a tarot deck with omens, renamed roles, reworded ending conditions and the odds appendix.
title: Loose Ends
subtitle: A Case for the Department of Prior Arrangements
tagline: All of history is coming undone. They need it back by five.
author: The gbts-print project
version: 1.0
language: en

look:
  style: circuit

deck: tarot

rules:
  players: {min: 1}
  turns: 7
  odds_appendix: true

words:
  protagonist: Agent
  ally: Contact
  narrator: Auditor
  track: {name: payroll, plural: payrolls}
  turn: {name: jump, plural: jumps}
  companion: {name: temp, plural: temps}

premise: |
  **To:** you. **Priority:** yesterday.

  At 9.04 this morning, a person walked into the basement of the Department of
  Prior Arrangements and left in Time Machine No. 4 without signing for it. They
  have since made a number of stops. They have not found the handbrake.

  You may have noticed the effects on your way in. Rome has not fallen, though
  it is leaning. There are mammoths on the ring road. The Renaissance has
  happened twice, and the second one was mostly about cheese.

  Our best agents have unfortunately never been born, so the case is yours.
  Retrieve the machine and make good any damage. Temporary staff may be hired
  from any century.

  You will meet people who are in the wrong year, or happy in a manner that the
  record does not support. The Department calls these *loose ends*. Kindly tie
  them off, and this time do not learn their names.

  Please initial this memo to confirm that you will have read it.

credits: |
  The text of *Loose Ends* is model-written. It grew from an example concept in
  W.H. Arthur's *Guided by the Sun* reference document. Its history should not
  be relied on in examinations.

counter:
  name: Plausibility
  start: 6
  description: >-
    How far history can still be believed. Whenever it drops, name one absurd
    thing that has now always been true, and keep it true for the rest of the
    game.

questionnaire:
  - ask: State the Agent's name and appearance, including the one item that looks wrong in every century.
    lines: 2
  - ask: Who took No. 4, and how does the Agent know them?
    lines: 2
    choices: [Old partner, Former teacher, Next of kin, Not met yet]
  - ask: The thief keeps trying to reach one ordinary day. What does the file say happened on it?
    lines: 3
  - ask: How will the Agent put history right, and why must the thief's stops be visited one by one?
    lines: 3
    about: mission
  - ask: The Agent's last appraisal lists one failing under "Areas for Growth". What is it, and whom did it cost?
    lines: 3
    about: weakness
  - ask: All the good machines are booked. Specify the vehicle issued, and any known fault.
    lines: 2
    choices: [A goods lift, A photo booth, A milk float, A filing cabinet]
  - ask: Cite the one regulation that has never been broken. What is rumoured to happen if it is?
    lines: 2
  - ask: Declare any interest. What in the Agent's own life has been better since 9.04?
    lines: 3

endings:
  conditions:
    - when: mission
      text: The Agent has mended history, near enough, and accounted for No. 4.
    - when: counter
      at_least: 1
      text: Some Plausibility is left, so the report can be filed as non-fiction.
    - when: counter
      at_least: 4
      text: Plausibility stands at 4 or more, and the public has hardly noticed.
    - when: weakness
      text: The Agent has faced the failing named in their appraisal.
  success:
    title: Case Closed
    text: >-
      We are pleased to confirm that it is 9.03. A person is on the basement
      stairs with their coat on, and you have been allocated one minute. Please
      state what you say to them.
  bittersweet:
    title: Amended
    text: >-
      History has been approved, subject to one deletion. We understand that you
      were fond of it. Nobody else will recall the matter. Please declare what
      you have kept in your desk drawer.
  failure:
    title: Pending
    text: >-
      We regret that the centuries have run together into one long afternoon, and
      that this Department was never founded. Please leave a forwarding address,
      and say who else lives there.

characters:
  # Cups and coins: people whom the thief knocked loose.
  - rank: A
    colour: red
    name: That Butterfly
    description: Has been trodden on by staff six times, at a cost of six empires. Its application to reach the buddleia is pending.
    ally: Will flap once on request. Please state the consequences.
    adversary: Has settled on the button, and must on no account be disturbed.
    icon: butterfly
  - rank: 2
    colour: red
    name: Spare Dodo
    description: Surplus to 1662. Subject checks behind every door for a second dodo. It has been decided not to inform her.
    ally: May be shown to guards, who will leave to fetch a naturalist.
    adversary: Is incubating your return key, and is a protected species.
    icon: dodo
  - rank: 3
    colour: red
    name: Party Host
    description: Held a reception for time travellers and issued the invitations afterwards. Staff were instructed not to attend.
    ally: Can confirm that the thief attended. See the guest book.
    adversary: Has filed your coat in another decade, pending party games.
    icon: party-hat
  - rank: 4
    colour: red
    name: Ug, Patent Pending
    description: Claimant was one day from inventing the wheel when No. 4 drove past on four. She is seeking damages, or a new idea.
    ally: Can reinvent any mislaid equipment. Two rocks are required.
    adversary: Has obtained an injunction against everything round.
    icon: stone-wheel
  - rank: 5
    colour: red
    name: Lost Centurion
    description: Misdelivered to 1974, Gaius is employed on a school crossing. His record is spotless and he has appealed against return.
    ally: Will see you safely across any road, river or century.
    adversary: Has formed Class 2B into a tortoise, with parental consent.
    icon: centurion-helmet
  - rank: 6
    colour: red
    name: Sister Hildy
    description: Found a telephone in 1150 and has made unauthorised copies. The battery is at four per cent, and she has queries.
    ally: Refers you to her margin, under the rude snail.
    adversary: Intends to publish the jet engine on Friday.
    icon: quill-ink
  - rank: 7
    colour: red
    name: Your Gran, at 22
    description: Is scheduled to meet your grandfather at noon, but has bought a motorcycle. You must declare this as an interest.
    ally: Offers onward transport, by way of the stairs and the canal.
    adversary: Has missed him again. Some fading of the hands is normal.
    icon: full-motorcycle-helmet
  - rank: 8
    colour: red
    name: Well-Informed Oracle
    description: A school textbook was left at Delphi in error. Accuracy is now total, and she reports low job satisfaction.
    ally: Will look up your opponent in the index, and read it out.
    adversary: Had advance notice of your visit. Spears have been arranged.
    icon: greek-temple
  - rank: 9
    colour: red
    name: Mammoth Matriarch
    description: Is leading a party of forty round the ring road in search of the ice. Motorists should allow an extra epoch.
    ally: Provides access to any premises, with the loss of one wall.
    adversary: Has entered your vehicle on her roll as a calf.
    icon: mammoth
  - rank: 10
    colour: red
    name: The Wayfinder
    description: Entered the wake of No. 4 with ninety canoes, and now crosses centuries without a permit. Seeks a vacant year.
    ally: Can establish, by tasting the air, when the thief has gone.
    adversary: Has parked a nation in the moment you were to keep clear.
    icon: canoe
  - rank: page
    colour: red
    name: Boy Pharaoh
    description: Has visited the museum and read his own label. He disputes the second date, and is represented by an army.
    ally: Seconds ten thousand builders to you, with immediate effect.
    adversary: Will have you interred with him unless the date is corrected.
    icon: egyptian-profile
  - rank: knight
    colour: red
    name: Dame Maud, Airborne
    description: Drew a jetpack from a stone and concluded the Hundred Years War in a fortnight. She is now between positions.
    ally: Will extract you by air, announcing her titles throughout.
    adversary: Is besieging you from above. Terms will be dropped shortly.
    icon: jetpack
  - rank: queen
    colour: red
    name: Empress in Error
    description: Received half the world through a postal error. Fifty years of peace have resulted. She asks if they might be kept.
    ally: Circulates the thief's description to the whole of Asia.
    adversary: Has arranged for you to meet everyone you would be undoing.
    icon: imperial-crown
  - rank: king
    colour: red
    name: Prime Minister Rex
    description: The asteroid was not delivered. He heads a government of sixty-six million years' standing, and is open to talks.
    ally: Offers you asylum, and your pursuer a working lunch.
    adversary: Has referred mammals to a committee, with a view to closure.
    icon: dinosaur-rex

  # Swords and wands: the Department, and others who work in time.
  - rank: A
    colour: black
    name: Work Experience
    description: Kevin is with us until Friday and needs his form signed. Owing to an oversight, his pass opens all of time.
    ally: Asks whether the obvious thing has been tried. It has not.
    adversary: Has tidied up, and asks if the Bronze Age was needed.
    icon: paper-clip
  - rank: 2
    colour: black
    name: Doreen with the Tea
    description: The trolley calls on all staff at eleven, regardless of plague or siege. Cups left in other centuries must be returned.
    ally: Serves both sides. Hostilities are suspended for ten minutes.
    adversary: Has cleared away the Holy Grail with the other cups.
    icon: teapot
  - rank: 3
    colour: black
    name: Lost Property
    description: Mr Ash is holding Atlantis, the Ninth Legion and some umbrellas. He would be grateful if anything were claimed.
    ally: Can release, on signature, an item you will lose next week.
    adversary: Has labelled you. Please wait on the shelf to be collected.
    icon: umbrella
  - rank: 4
    colour: black
    name: Woman Stuck in Monday
    description: Priya first reported the fault nine thousand Mondays ago. Her call is important to us. She has requested a Tuesday.
    ally: Has attended this incident before, and advises you to duck.
    adversary: Will restart the day until her complaint is dealt with.
    icon: alarm-clock
  - rank: 5
    colour: black
    name: Tour Rep
    description: Bex operates coach trips to notable disasters. One good review would qualify her for a route with survivors.
    ally: Issues you with a lanyard and counts you in with the group.
    adversary: Regrets that her party has gone off to warn the locals.
    icon: photo-camera
  - rank: 6
    colour: black
    name: Ruined Historian
    description: Dr Pym's nine volumes were correct until 9.04. She has declined to revise them, and has obtained a regiment.
    ally: Identifies a zip in the Tudor crowd, and gives chase.
    adversary: Is amending the battle, with live cannon, to agree with page 206.
    icon: book-pile
  - rank: 7
    colour: black
    name: Unit 12
    description: Was sent back to terminate an infant, arrived early and was engaged as nanny. A ninth extension has been requested.
    ally: Attends through the nearest wall, bringing wipes.
    adversary: Notes that you have woken the baby. This is your only warning.
    icon: vintage-robot
  - rank: 8
    colour: black
    name: Colin from Expenses
    description: The universe is out by one penny. Colin has traced it as far as the Cretaceous, and has cancelled his leave.
    ally: Deposits a shilling in 1700 and acquires the premises.
    adversary: Has queried a lunch. Your equipment is suspended meanwhile.
    icon: calculator
  - rank: 9
    colour: black
    name: The Eleven Days
    description: Made redundant in September 1752, without consultation. They have since unionised, and demand to take place.
    ally: Can be inserted, at short notice, between any two seconds.
    adversary: Are picketing tomorrow. No one is to cross.
    icon: calendar
  - rank: 10
    colour: black
    name: You, Retired
    description: A former employee, in a cardigan you would never buy. Is visiting about one regret, which may not be disclosed.
    ally: Recalls this meeting, and has taped the answer under your chair.
    adversary: Has locked you in, for reasons that you will come to support.
    icon: rocking-chair
  - rank: page
    colour: black
    name: Posterity
    description: All persons not yet born, represented by one teenager. Has final sign-off on everything, and was not consulted.
    ally: Gives a tyrant feedback on how he will be remembered.
    adversary: Declines to inherit. Please give one good reason.
    icon: hoodie
  - rank: knight
    colour: black
    name: Paradox Bailiff
    description: Is empowered to seize any effect that is in arrears with its cause. That he is his own father is confidential.
    ally: Tows away your opponent's reason for being here.
    adversary: Requires proof of birth, failing which your childhood is forfeit.
    icon: ouroboros
  - rank: queen
    colour: black
    name: The Director
    description: Serves in reverse order, and has already read your report. She is said to be anxious about her first day.
    ally: Approved your next action, in writing, forty years ago.
    adversary: Removes you from the case, with effect from before it began.
    icon: stamper
  - rank: king
    colour: black
    name: The Caretaker
    description: Is responsible for stacking the chairs and switching off the stars. He would like to hear how it went before he locks up.
    ally: Holds the key to a discontinued moment. Please be brief.
    adversary: Is closing this century early, for cleaning.
    icon: keyring

omens:
  - name: The New Starter
    text: It is somebody's first day, and they have been left in charge. No training has been provided.
    icon: bindle
  - name: The Technician
    text: Equipment from a later period is in daily use here, for a purpose not covered by the manual.
    icon: soldering-iron
  - name: The Sealed File
    text: One person present knows exactly what is going on, but is not cleared to say. Nodding is permitted.
    icon: secret-book
  - name: Maternity Cover
    text: Something is breeding or sprouting ahead of schedule. Figures should be revised upwards throughout.
    icon: cornucopia
  - name: Head Office
    text: An inspection is under way. Whoever rules here requires straight lines, and has been told there are some.
    icon: stone-throne
  - name: Proper Procedure
    text: Something the thief did in passing has been adopted as sacred custom. You are not in compliance.
    icon: pope-crown
  - name: The Double Booking
    text: Two people who were never meant to meet have met. They appear, regrettably, to be happy.
    icon: lovers
  - name: The Company Car
    text: This jump will be held on something that is moving fast. Please establish who is steering.
    icon: chariot
  - name: The Soft Touch
    text: Something large is frightened and a long way from its own time. Force is not recommended.
    icon: lion
  - name: Out of Office
    text: The Department cannot be reached from here. It is dark and quiet, and somebody asks how you really are.
    icon: old-lantern
  - name: The Reshuffle
    text: High and low have exchanged posts overnight. A further exchange is planned for halfway through.
    icon: cartwheel
  - name: The Tribunal
    text: A member of the public has been charged with what the thief did. The hearing is today.
    icon: scales
  - name: On Hold
    text: Time has been suspended, including birds and spilt drinks. Only essential persons can move. Music will play.
    icon: rotary-phone
  - name: The Leaving Do
    text: This is the last day of something, as required by the record. Only you have been told. There is cake.
    icon: reaper-scythe
  - name: The Merger
    text: Two eras now share one street. The residents have reached an arrangement, which you are asked not to upset.
    icon: pouring-chalice
  - name: The Small Print
    text: What you most want is available here, today only. Everybody else has signed. Conditions apply.
    icon: devil-mask
  - name: The Restructuring
    text: The largest thing in sight will fall down before the end of the jump. Please identify it now.
    icon: tower-fall
  - name: The Gold Star
    text: The thief has made one improvement here. Indicate it early, together with those who depend on it.
    icon: polar-star
  - name: Moonlighting
    text: Residents half recall the history they should have had. Places are being laid for persons unknown.
    icon: moon
  - name: The Summer Outing
    text: This is the loveliest day the place will ever have. Everyone is outdoors, and all services are closed.
    icon: sun
  - name: The Annual Review
    text: Something you did on an earlier jump, or case, has had centuries to grow. It will see you now.
    icon: trumpet
  - name: The Big Picture
    text: All periods are in attendance, including a face you thought was gone. It will briefly make sense.
    icon: world

example:
  - players: 3
    text: |
      *Minutes.* Present, clockwise: Nadia, Owen and Femi. The Agent is Miss
      Quill, who travels by goods lift. Her failing is that she cannot leave
      well alone.
  - title: Hastings, 1066
    omen: The Double Booking
    ally: 2 of swords
    narrator: 6 of wands
    protagonist: 4 of swords
    text: |
      Femi, as Auditor, worked in the omen first. "Hastings, 1066. Harold and
      William have met at arbitration, and are sharing a pear. Dr Pym is on the
      ridge with the cannon."

      **Owen:** "Two sugars, isn't it, dear? Don't they look nice together."

      **Nadia:** "I only want to move them a few feet apart."

      The battle was agreed to be at stake. Nadia could have won, but wished to
      retain Doreen.
    after: |
      **Femi:** "The cannon go off. The kings flee hand in hand and rule jointly."
      Asked for something that has now always been true, Nadia said that all
      chairs seat two.

      **Owen:** "You've gone off with my cup. I'll come along till you've
      finished."
  - title: Timbuktu, 1325
    omen: On Hold
    ally: 2 of coins
    narrator: knight of swords
    protagonist: queen of coins
    text: |
      **Nadia:** "Timbuktu, 1325. The market has stuck, with the gold dust hanging
      in the air. One man is moving. He has a van, and he says your lift was never
      invented."

      **Femi:** "I look behind a stall, in case there's a dodo. I look behind the
      next one."

      **Owen:** "I ask him to take a seat. He'll have to share it."

      It was noted that a loss would leave Miss Quill taking the stairs.
    after: |
      **Owen:** "The dodo tries the van door. Out falls a photograph of
      the Bailiff, holding himself as a baby. He drops the matter." Time resumed.

      **Femi:** "I get into the lift. It has a door I haven't tried."
  - title: Vienna, 1824
    omen: The Leaving Do
    ally: 7 of cups
    narrator: ace of wands
    protagonist: 2 of coins
    text: |
      **Owen:** "Vienna, 1824. It's Beethoven's last concert, and there's cake.
      Kevin has lent him a hearing aid. If he keeps it, he'll rewrite everything."

      **Nadia:** "I could have it off him at forty miles an hour, love."

      **Femi:** "No, Gran. Look at his face. Let him hear it through, just
      once."

      A loss would mean no Ninth Symphony. Femi held only court cards, which an
      ace beats, so she consulted the payroll.
    after: |
      **Femi:** "He hears the last note. Then the dodo eats the hearing aid.
      That makes her evidence, and evidence goes back where it came from. I tell
      her about 1662. She still walks in by herself." The Agent's reference was
      read into the minutes: "*Left no door untried.*"

      A short silence was held. Gran left through the percussion.
  - title: Any other business
    text: |
      The thief was found at a bus stop in 1983, saying goodbye to someone
      properly. Miss Quill left well alone. It was resolved, by two votes to
      one, that this addressed her failing, and unanimously that it did not
      recover No. 4.
    ending: [8 of cups, 5 of wands, page of swords]
    met: [weakness]
    counter: 2
    score: 3
    epilogue: |
      **Nadia:** "It is always about four o'clock now. Unit 12, who joined us at
      Troy, puts the Dark Ages down for a nap."

      **Owen:** "All Doreen's cups turn up at the same time. She's furious."

      **Femi:** "If it's every year at once, it's 1500 as well. The dodo tries
      one more door, and there are thousands of them." There being no further
      time, the meeting closed.

sections:
  - title: Where and When
    after: turn
    text: |
      Destinations are allocated by the suit of the Contact's card. Any column may
      be chosen, and no stop should be made twice. The Auditor is to announce the
      place and date, show what is wrong, and work in the omen. Characters may be
      encountered in any period, having been knocked about a good deal.

      | Suit | Long ago | A while back | Not yet |
      |---|---|---|---|
      | Cups: feasts | Troy, where the horse has been left with a neighbour | Vienna, 1824, where the Ninth Symphony has a ringtone in it | A christening on the Moon, attended by the baby's descendants |
      | Coins: trade | Lydia, 600 BC, where the first coin has the thief's face on it | Timbuktu, 1325, in the grip of a loyalty card scheme | A Martian market, 2410, whose air was never delivered |
      | Swords: quarrels | The Alps, 218 BC, with Hannibal waiting for a replacement bus | Hastings, 1066, where both sides have gone to arbitration | The robot uprising, to which nobody invited the robots |
      | Wands: bright ideas | A cave, on the night that fire fails to catch on | Kaifeng, 1088, where the great water clock is counting down | A starship, arriving to find the Victorians got there first |

      No knowledge of history is required. Any fact that you get wrong is further
      damage, and should be written down.
  - title: Memos from Upstairs
    after: turn
    text: |
      The Department reaches its staff by pneumatic tube, which may open in a
      tree, a tomb or a horse. When a jump needs a shove, the Auditor makes the
      noise and reads one out. Go by the rank of the top discard, or pick.

      | Rank | Memo |
      |---|---|
      | Ace or 2 | Translation has been cut to save money. You may use words of one syllable. |
      | 3 or 4 | You are already at this location on another case. On no account let yourself see you. |
      | 5 or 6 | One of the people near you is essential to the invention of anaesthetic. We think it is the one on the ledge. |
      | 7 or 8 | Your machine is parked on a site of historic importance. It becomes important in four minutes. |
      | 9 or 10 | Please disregard our next memo, which was sent in anger. |
      | Page or knight | A fire drill will be held in this century shortly. Please assemble in the next. |
      | Queen or king | The enclosed was found in the wreck of No. 4, some time from now. It is addressed to you. |

      One memo in a jump is plenty. The Agent may reply, and the answer will be
      found to have been in their pocket all day.

      **Lone working.** Staff who play alone are their own Auditor, and should
      take a memo on every jump. The journal is your report to the Director. What
      the Agent would rather leave out of it goes in brackets.

      **Job shares.** Where two play, one is both Contact and Auditor, and is
      thought to have enough to do. The Agent's player therefore reads out the
      omen, and says how it shows.
  - title: Notes for Guidance
    text: |
      **1. Punctuality.** Staff should arrive with the trouble already in
      progress, and leave before the paradox is queried. If it is, the first
      explanation offered becomes Department policy. On the cards, "you" denotes
      the Agent.

      **2. Conduct.** Jokes are to be directed at the office. Members of the past
      are as clever as you are, and have had a more confusing morning. Decide at
      the start which parts of real history you would rather leave alone. Those
      files are closed, and the thief never went there.

      **3. Evidence.** One trace of the thief should be left on each jump, such
      as a parking ticket or an apology scratched on a pyramid. Early traces
      should be infuriating. By the last, you should be wondering whether you
      would have done the same.

      **4. Leavers.** A temp who is sacrificed may return to the life that the
      record gave them, knowing how it ends, or stay behind to hold a century
      shut. Joking is suspended while they say goodbye. The Agent then gives
      their reference, in one sentence.
