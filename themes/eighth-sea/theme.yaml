title: The Eighth Sea
subtitle: As Sung in All the Worst Taverns
tagline: Everything ever lost overboard is still out there, all in one place.
author: The gbts-print project
version: 1.0
language: en

premise: |
  Any fool with a chart can count seven seas. Buy the next round and I’ll tell you where they drain.

  Drop a ring over the side, and does it lie on the bottom? Go and look. It’s gone where the silver
  fleets went, and the crown of Ys, and my brother’s good hat. Whatever the water takes fetches up
  in the Eighth Sea, heaped in shoals under a green sky, and it has been piling up since the first
  log rolled over with the first sailor on it. Somewhere in the middle lies the greatest treasure
  ever lost. No two people agree what that is.

  Now, you. You’re a pirate captain with a leaking ship, a price on your head that you find
  insultingly low, and a crew last paid at Easter. Yesterday they met to choose your replacement.
  So you climbed on a cask and told them you knew the way to the Eighth Sea, and heaven help you,
  they cheered.

  You have one clue, and the tide turns in an hour. Every soul you’ll meet from here to the edge of
  the chart has a verse in the ballad, and I know all fifty-two. Fill that up, and cast off!

counter:
  name: Swagger
  start: 6
  description: >-
    Swagger is all that keeps the crew from mutiny, and the Captain wears it. Whenever some is lost,
    say which piece of finery goes by the board, and leave the hat for last.

words:
  protagonist: Captain
  companion: shipmate
  track: crew list

rules:
  hand: 4
  players: {min: 2}
  turns: 7
  sacrifice_recruits: false

look:
  style: sea

characters: cast.csv

jokers:
  - name: The Tall Tale
    text: >-
      Spin a yarn of the Captain’s deeds, and lay it on thick! Before the scene is out, some fool
      who believed it begs to see it done again.
    counter: 1
    icon: shouting
  - name: Flotsam
    text: >-
      Something knocks on the hull! Say what, and who goes pale. Then you may swap a card in your
      hand for any card in the discard pile.
    icon: wooden-crate

questionnaire:
  - ask: What name is on your wanted poster, and what did the artist get wrong about your looks?
    lines: 2
  - ask: What is your ship called, how did you come by her, and which part must nobody lean on?
    lines: 2
  - ask: What do you believe is the greatest treasure ever lost, and who told you so?
    lines: 2
  - ask: What is your one clue?
    lines: 2
    choices: [Half a tattoo, A wrong compass, A skipping rhyme, A dry fish]
  - ask: >-
      How will you get into the Eighth Sea and out again with the prize, and what must you collect
      from far-off waters first?
    lines: 3
    about: mission
  - ask: What failing of yours will sink this voyage unless you face it, and who has already paid for it?
    lines: 3
    choices: [Never apologises, Trusts no one, Fears deep water]
    about: weakness
  - ask: What has the sea had from you, and what did you swear that night?
    lines: 2
  - ask: What does your crew sing at the capstan? Give us a line of it.
    lines: 2

endings:
  success:
    title: Full Hold
    text: >-
      Home you come with the gunwales awash and the treasure lashed to the mast, and I was on the
      quay and saw it! They rang the bells till one cracked. Now, what’s the verse they sing of you?
  bittersweet:
    title: Salvage
    text: >-
      The way out is closing, and she’ll bear one thing more and not an ounce over. Is it the
      treasure, Captain, or what the sea once had from you? Sing out, and say who cursed you for it!
  failure:
    title: All Hands
    text: >-
      Oh, you reached the Eighth Sea. You went by the old road, straight down, with your colours
      flying. Hats off, all. Now, who’s that fitting out a ship to come and fetch you?

example:
  - players: 3
    text: |
      Dev, Rosa and Kit have shipped together, and sit in that order. Their Captain is Marisol Tench
      of the *Unrepentant*, who is after the first anchor ever dropped and has never begged pardon
      in her life.
  - title: The election
    ally: 10H
    narrator: 8H
    protagonist: QH
    text: |
      Rosa’s card is a heart, so it’s the Free Fleet. “Polling day!” cries Kit. “Smoke to the
      mastheads. Diop has put your own ship to the vote, and a cannon counts as six.”

      “My sword is yours,” says Rosa, as Inês, “if you know of anybody worth fighting.”

      “Madam,” says Dev, “where I am going, there is nobody else.”

      Win, and Tench keeps her ship. Lose, and she sails as cook. With four cards to choose from,
      Dev has one that answers both questions.
    after: |
      “I make my speech from the bowsprit,” says Dev, “while Inês cuts the fuses off the opposition.”

      “Eleven of them, and not one parried,” sighs Rosa. “You had better not be lying, Captain.”
  - title: The light goes out
    ally: 5D
    narrator: JD
    protagonist: JS
    text: |
      “Three weeks later, on fire,” says Dev, “you’re on the customs house roof with a stolen chart,
      and the rains break. Up through the skylight comes Finch!”

      Kit speaks for both sisters. “Tell her I’ll dazzle him. Tell *her* it’s my night!”

      It’s the chart or the gaol. Rosa has no diamond and nothing to beat a jack, and goes down
      fighting.
    after: |
      The price is the narrator’s to tell. “The beam swings round and dazzles you,” says Dev. “You
      leave by the drainpipe, and Finch keeps the chart.” Some finery must go, and Rosa gives him the
      scarlet boots as well.

      “A note drops from the lighthouse,” says Kit. “*Try the Last Orders. It was her fault.*”
  - title: A close match
    ally: 9H
    narrator: 9C
    protagonist: 10H
    text: |
      “The Last Orders is cut adrift at closing time,” says Rosa, “and you’re still in it. A fin goes
      by the window. The shark has followed you in from the reefs, and he’s so sorry about the floor.”

      “Seven years,” says Dev, as the Mate, passing a bucket. “I know the bearing you want. Bail.”

      Win, and they reach shore with the bearing. Lose, and they swim for it. Kit holds four low
      cards, and there’s a ten on the crew list.
    after: |
      “Inês steps out of the window with her sword in her teeth,” says Kit. “The last we hear, she’s
      laughing. He has *touched* her!”

      Kit tries something new. “I tell the Mate I’m sorry.”

      “I know,” says Dev. “North by west. But I’ve seen what comes of sailing with you.”
  - title: Under a green sky
    text: |
      Two more scenes go badly. In the sixth turn Kit plays a joker, the Tall Tale, swears that Tench
      once rode a waterspout, and wins back a Swagger and the boots. Then Kit draws and plays again,
      and Tench has to ride one. It drops her in the Eighth Sea, beside the anchor.
    ending: [KS, 7D, 2C, 6H, 5S]
    met: [mission, weakness]
    counter: 4
    score: 3
    epilogue: |
      “It’s a stone with a hole in it,” says Dev, who had the last scene, “and no ship that carries it
      can be lost. Pip gets a real bed.” Rosa has their other shipmate, the Kraken, tow them home
      arm in arm.

      Kit has the card that lies face down, and so must make the verse:

      *She’s fighting yet off Zanzibar, as happy as a lark,*\
      *And the score is forty touches each to Inês and the shark.*

sections:
  - title: Four Waters
    after: turn
    text: |
      There’s a water for every suit. Lay the scene in the ally’s, and if the adversary hails from
      another, say what wind has blown them so far.

      | Water | Drop anchor at |
      |---|---|
      | **♥ The Free Fleet.** A town of pirate ships lashed together, where everything goes to a vote. | An election, with cannon. A live captain’s funeral. A tavern that is cut adrift at closing time. |
      | **♦ The Monsoon Ports.** Old harbours, and rich as sin. | An auction of tigers. A library of charts, by night. The roof of the customs house as the rains break. |
      | **♣ The Wide Blue.** Reefs and open ocean, peopled long before any chart. | A wreck sitting in the treetops. The ninth day of a flat calm. A lagoon on regatta day. |
      | **♠ The Ebb.** Cold fog at the world’s plughole, where the drowned keep busy. | A beach made of keys. An inn that drowns twice daily. Your own ship, coming the other way with nobody aboard. |

      Skip the sailing in between. “Three weeks later, on fire” is all the navigation a scene needs.
      End each one with a scrap of the way ahead, such as a bearing or a name, and keep the Eighth
      Sea itself for the last turn.
  - title: Foul Weather
    after: turn
    text: |
      Is the scene becalmed, narrator? Then whistle up one of these. Take your pick, or go by the rank
      of the top discard.

      | Card | What now? |
      |---|---|
      | A, 2 | Broach the last water cask, and it’s full of perfume! |
      | 3, 4 | Fire in the hold, and the powder is stowed under the cheese! |
      | 5, 6 | Sail ho! It’s the man you had this ship from, and he’s brought his brothers. |
      | 7, 8 | A royal pardon arrives for everyone aboard but one, good until sunset. |
      | 9, 10 | The tide goes out, and keeps going. |
      | J, Q | You promised every hand a half share, and one has learned to add. |
      | K | Something the Captain threw overboard on purpose is back on the cabin table, dripping. |

      A beaten Captain always gets away, though seldom by the door. If the sea gets a shipmate,
      remember where lost things go, and keep a lookout for them at the end.

      Sailing two-handed? Then one of you speaks for friend and foe together, so give the foe a
      growl, and let the two fall out. Whoever has the Captain speaks for the crew besides, and picks
      the foul weather.
  - title: How to Tell It
    after: characters
    text: |
      Tell it as I do, loud, and as one who was there. Every card has its verse of the ballad, so
      give that out first and thump the table on the beat. Fights are won with chandeliers. Animals
      talk, as do whirlpools and the odd city, and no sailor thinks it worth a remark.

      Now lean in, for I’ll say this quietly. Every one of them is missing something. Ask each new
      ally what the sea has had from them, and don’t laugh. If the
      Captain promises to bring it back, write the promise down. Read the list aloud on reaching the
      Eighth Sea, just before anyone measures the hold.

      Every coast has bred great sailors, and wherever the Captain lands, the people who live there
      know the water better. Play them by their trade and their temper, and leave their accents be.
      The real age of sail also ran on slavery and conquest. Agree before you start whether those
      are in your story, and if they are, save your broadsides for those who profited.

credits: |
  The text of this game is model-written. Davy Jones, the Flying Dutchman, the kraken, the siren,
  the selkie, the knotted winds and the drowned city of Ys are borrowed from sailors’ lore. The
  living characters are invented, with a bow to the women divers of Jeju, the swell-reading
  navigators of the Marshall Islands, the pilot-poets of the Indian Ocean, the Parsi shipbuilders
  of Bombay, Zheng Yi Sao and Rani Abbakka of Ullal.

  The treasure hunt is an idea that W.H. Arthur offers in *Guided by the Sun*.
