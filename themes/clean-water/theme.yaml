# Shows a hand of two and the whole backgrounds module: stats, keywords and tangents.
title: Clean Water
subtitle: A Long Walk for a Small Part
tagline: The purifier has stopped. There is one tank left.
author: The gbts-print project
version: 1.0
language: en

look:
  style: wasteland

rules:
  hand: 2
  players: {min: 1}
  turns: {6: 10}

words:
  protagonist: Scavenger

premise: |
  Read this when you are out of sight of the hatch.

  The purifier ran sixty-one years. It stopped last night at supper. I have had
  the back off and it is nothing we can make. Fourteen of us down here, and Marta
  near her time. One tank. I have done the sum and I will not write it down.
  You have been up top before, so it is you. Find the part.

  This is the road book. Every one of us who ever walked the Dry has carried it
  and put in what they met. Four hundred miles, mostly motorway. Some of the
  writing is your mother's. Each entry says who they are and what their water
  is like. Trust the part about the water.

  You will hear that people out there are killers. The killers died early, with
  no one to nurse them. Those left are tired and short of something, and
  will stand in your way if you have it. Ask properly and some may walk with you.
  Let them. Twice this book went out with someone too proud, and a stranger
  brought it home.

  Walk at night. Boil everything. Come back. *Aunt Bel*

credits: |
  The text of *Clean Water* is model-written. It grew from an example concept in
  W.H. Arthur's *Guided by the Sun* reference document.

counter:
  name: Reserve
  start: 6
  description: >-
    The good water left at home, chalked in bands on the tank. Each setback
    costs days. Say what the family gives up to make it last.

questionnaire:
  - ask: Your name, for the front of the road book. What do you look like, in case we have to ask after you?
    lines: 2
  - ask: Which part failed? Where is the last one said to be? Why will nothing nearer do?
    lines: 3
    about: mission
  - ask: One habit kept you alive underground. Out here it could kill you. What is it?
    lines: 3
    about: weakness
  - ask: What ended the world, the way your grandmother tells it?
    lines: 2
    choices: [A short war, A long summer, A slow sickness, She never says]
  - ask: Who did not come to the hatch? What did you last say to them?
    lines: 3
  - ask: The family gave you one treasure to trade. Whose was it?
    lines: 2
    choices: [A wedding ring, Real coffee, The good scissors, A working torch]
  - ask: A stranger at the door, anywhere in the Dry. What is owed, each way?
    lines: 2
  - ask: What do you know about the day the purifier broke that you have told nobody?
    lines: 2

endings:
  success:
    title: Running Clear
    text: >-
      The tap coughs. Brown for a full minute, then clear. No speeches. More
      people in the kitchen than cups. Who drinks first?
  bittersweet:
    title: A Trickle
    text: >-
      It runs. Half what it did. Bel does the sum twice and puts the pencil
      down. The bunker can keep nine. Who packs, and who has a bed for them?
  failure:
    title: Dry
    text: >-
      No hum. The family climbs out with what it can carry. Last one up leaves
      the hatch open. You have the book. Whose door first?

characters:
  - rank: A
    colour: red
    name: Tag-Along
    description: "Girl, about seven. Follows walkers. Won't say where her people are. Hard men go quiet near her. Water: yours."
    ally: Walks up to the gun. Takes the man's other hand.
    adversary: Gone at dawn. So is the canteen. Small prints, heading east.
    icon: paper-windmill
  - rank: 2
    colour: red
    name: Somebody's Goat
    description: "Nanny goat, collar, no owner. Has buried three. Still in milk. Water: watch where she digs."
    ally: Stops dead. Paws the ground. Damp, a foot down.
    adversary: List of parts was in your pocket. Half is in her mouth.
    icon: goat
  - rank: 3
    colour: red
    name: Tin Shaker
    description: "Old man. Tells unlabelled cans by ear. Listening for peaches, his wife's last wish. Water: out of the peas."
    ally: One knock on the wall. Tells you what is behind it.
    adversary: Heard peaches in your pack. Won't be told. Has a knife.
    icon: opened-food-can
  - rank: 4
    colour: red
    name: Dowser
    description: "Stick is for show. Goes by geology, which they hang you for here. Don't let on. Water: right four times in five."
    ally: Reads the rocks. Waves the stick. Crowd makes way.
    adversary: Promised a village water. It is under your camp. They have spades.
    icon: water-diviner-stick
  - rank: 5
    colour: red
    name: Fog Farmer
    description: "Two miles of net curtain on a ridge. Up at three. Knees going. Water: nine pints a day, sweet, shares it."
    ally: Knows when the fog is due. Walks you past the sentries in it.
    adversary: You tore a net in the dark. That was his week's drinking.
    icon: fog
  - rank: 6
    colour: red
    name: The Dentist
    description: "Safe on any road. Every gang has teeth. Nobody asks her to stay to supper. Do. Water: boiled, tastes of cloves."
    ally: Says open wide. The man with the gun sits down.
    adversary: Price of passage is your gold filling. No anaesthetic.
    icon: tooth
  - rank: 7
    colour: red
    name: The Beekeeper
    description: "Six hives on a pram. Had forty. Walks them from one flowering to the next. Water: follow the bees at noon."
    ally: Lifts one lid. Street clears. Walk slowly and stay behind him.
    adversary: Last clover in the county. Your road goes through it. No.
    icon: beehive
  - rank: 8
    colour: red
    name: Captain Okoro
    description: "Freighter, ninety miles from any sea. Keeps it painted. Crew born aboard. Water: ballast tanks, rusty, rationed."
    ally: Breaks the seal on a container. First in ten years.
    adversary: One pump like yours aboard. Needs it for when the sea comes back.
    icon: cargo-ship
  - rank: 9
    colour: red
    name: Matron
    description: "Twelve years in the suit. No fever in her town. Has not touched her son since he was two. Water: the best I saw."
    ally: Paints a plague cross on your pack. Road empties.
    adversary: Heard you cough. Forty days in the shed.
    icon: hazmat-suit
  - rank: 10
    colour: red
    name: Abbess of Panels
    description: "Two hundred nuns, one solar farm. Dust it at dawn, singing. Batteries dying. Water: pumped, daylight only."
    ally: One hour of mains power. Choose what to plug in.
    adversary: She nods. An acre of mirrors turns your way.
    icon: solar-power
  - rank: J
    colour: red
    name: The Conductor
    description: "Last train. Cannon on the front. Nine towns live by its tank wagon, so he stops for nothing. Water: noon, sharp."
    ally: Pulls the cord. First time in his life. Get on.
    adversary: Caught riding the couplings. A year on the shovel.
    icon: steam-locomotive
  - rank: Q
    colour: red
    name: Mother Ledger
    description: "Holds every debt in the Dry. It is why the wars stopped. Going blind, hides it. Water: on credit. Go thirsty."
    ally: Says what your enemy owes. Says it quietly. That does it.
    adversary: Your grandfather never paid for that purifier. She has the page.
    icon: abacus
  - rank: K
    colour: red
    name: Keeper of the Dam
    description: "Turns the wheel, a city drinks. Lets no one up to see the lake. Doesn't sleep. Water: less than he says."
    ally: Shuts one valve. Whoever is holding you comes to terms.
    adversary: Needs your part for nine thousand people. Shows you the sums.
    icon: valve
  - rank: A
    colour: black
    name: The Sexton
    description: "Small man with a spade. Buries whoever he finds, keeps the names. No gate is shut to him. Water: left out for him."
    ally: Hands you the other end of the stretcher. Guards stand back.
    adversary: Body by the road. Nobody passes until it is under. Ground like iron.
    icon: tombstone
  - rank: 2
    colour: black
    name: Sign Painter
    description: "Repaints the road signs from a ladder. Marks the bad wells with a ring. Nearly out of white. Water: see signs."
    ally: One fresh arrow. Those behind you take the long way.
    adversary: Has ringed the only well for miles. Won't have you near it.
    icon: direction-signs
  - rank: 3
    colour: black
    name: Vending Machine
    description: "On wheels, solar. Speaks. One bottle left, slot B4. Has refused better people than us. Water: 500 ml, sealed."
    ally: Plays its tune, loud. Go round the back while they look.
    adversary: Parked across the only door. Weighs half a ton.
    icon: vending-machine
  - rank: 4
    colour: black
    name: The Queue
    description: "Three generations, waiting for the evacuation bus. Have a school. Don't tell them. Water: passed down from the front."
    ally: Hand you forward over their heads. Nobody loses a place.
    adversary: Say you pushed in. Sixty people stand up.
    icon: bus-stop
  - rank: 5
    colour: black
    name: Dot and Pearl
    description: "Married forty years. Pearl can't walk now. Dot pushes. Making for the coast. Water: two jugs, under Pearl."
    ally: Room for one more in the trolley. Downhill from here.
    adversary: Wheel gone. Pearl feverish. Dot has a crossbow and wants your pack.
    icon: shopping-cart
  - rank: 6
    colour: black
    name: Night Shift Len
    description: "Radio, dusk to dawn, pedal power. Eleven records. Has never had a reply. Water: gutter on the mast."
    ally: Puts your trouble on the air. Lamps start down the hill.
    adversary: Broadcast a rumour of water. Now the road is jammed.
    icon: radio-tower
  - rank: 7
    colour: black
    name: The Other Scavenger
    description: "Same boots, same list, different bunker. Carries a child's drawing of a tap. Water: about what you have."
    ally: Has the other half of your map. Holds it out first.
    adversary: Got here ten minutes ago. Has pulled up the ladder.
    icon: gas-mask
  - rank: 8
    colour: black
    name: The Collies
    description: "Eighty or so. Sheep long dead. Still come off the hill each day to gather something. Water: they know a trough."
    ally: Whistle. Whoever was after you is in a yard.
    adversary: Low, on all sides, no barking. You are being penned.
    icon: sitting-dog
  - rank: 9
    colour: black
    name: Sunday Wheelers
    description: "Were a cycling club. Now cavalry, sixty lances. Never leave a rider behind. Water: a bottle each, depots hidden."
    ally: Tuck in at the back. Two counties by dark.
    adversary: Bells, both ends of the cutting. Toll is all your rubber.
    icon: dutch-bike
  - rank: 10
    colour: black
    name: The Sapper
    description: "Laid six thousand mines at nineteen. Lifts two a day. Seventy now. Water: good spring, middle of the field."
    ally: Goes ahead in slippers. Step where she steps.
    adversary: Click under your boot. She has some questions first.
    icon: land-mine
  - rank: J
    colour: black
    name: Roadworks
    description: "Three hundred tons, no driver. Laying tarmac to a city that is gone. Good surface. Water: radiator, if desperate."
    ally: Move the cones. It will put a road through anything.
    adversary: Survey pegs, dead straight. The line runs over your bunker.
    icon: steamroller
  - rank: Q
    colour: black
    name: Big Margaret
    description: "Mining excavator, town on top. A mile a day. Bearings going, and they know it. Water: whatever she cuts into."
    ally: One pass of the wheel. The buried street is open.
    adversary: The ruin you are in is scrap to them. Wheel has started.
    icon: bucket-wheel-excavator
  - rank: K
    colour: black
    name: Civil Defence
    description: "In orbit, armed. Talks through any radio. Asks if the war is over. Careful how you answer. Water: sees it all from there."
    ally: Offers one strike. Give it a map reference.
    adversary: Tells you to remain in your shelter. Red dot on your coat.
    icon: defense-satellite

stats:
  - name: Back
    core: true
    description: Lifting, digging, forcing a door or holding one shut.
  - name: Legs
    core: true
    description: Running, climbing, creeping past and covering ground before dark.
  - name: Hands
    core: true
    description: Mending, stitching, picking a lock or a pocket.
  - name: Eyes
    core: true
    description: Searching, tracking, taking aim and noticing in time.
  - name: Head
    core: true
    description: Working it out, reading the old words and remembering the way.
  - name: Tongue
    core: true
    description: Haggling, lying, calming someone down and saying sorry.
  - name: Gut
    core: false
    description: Bearing thirst, bad food, fever or fright when no skill will help.
  - name: Luck
    core: false
    description: Rotten floors, old fuses and anything else that is out of your hands.

keyword_picks:
  own: 3
  other: 1

backgrounds:
  - name: Pump Hand
    icon: monkey-wrench
    description: >-
      Put down the inspection shaft at six, because you fitted. Knew every
      noise the purifier made. Lent out to the neighbours, some seasons. Less
      good with people. Everyone at home has told you, separately, that it was
      not your fault.
    modifiers: {Back: +1, Legs: -1, Hands: +2, Eyes: 0, Head: +1, Tongue: -2, Gut: +1, Luck: -1}
    keywords:
      - {name: Plumbing, stats: [Hands, Head], description: "Where a pipe goes. Why it has stopped."}
      - {name: Bodging, stats: [Hands], description: "Wire and a spoon. Holds for a day."}
      - {name: Crawlspaces, stats: [Legs, Back], description: "Ducts, drains. Anywhere your head fits."}
      - {name: Live Wires, stats: [Hands, Eyes], description: "Which are dead. How to hold the others."}
      - {name: Diagrams, stats: [Head, Eyes], description: "Reading a machine off the page."}
      - {name: Leverage, stats: [Back, Head], description: "Long bar, right place."}
      - {name: Pitch Dark, stats: [Hands, Legs], description: "Working by feel."}
      - {name: Shop Talk, stats: [Tongue], description: "Getting on with anyone who owns an engine."}
    table:
      title: Left behind, below ground
      rows:
        - Aunt Bel, who taught you the valves
        - The pump room, where the family goes to cry in private
        - Your apprentice, ten years old and in charge
        - Cousin Dermot, who said he could have fixed it
        - The bunker next door, which still has your best wrench
        - Whoever is sleeping in your bunk
        - Your father, keeping the ration book in very small writing
        - The laundry, closed for the duration and used for meetings
        - Marta, eight months pregnant and tired of being offered chairs
        - A voice you used to talk to down the overflow pipe
        - The windpump at Carver's farm, your first paid job
        - Grandad, last of those who saw the door shut
        - The twins who pedal the air fan on nights
        - Level Three, where your uncle moved after the argument
        - Old Sabine, who makes gaskets out of boots
        - The schoolroom with the painted window
        - A welder you nearly married
        - The squatters in the waterworks, who let you look round
        - Your little brother, on hatch watch without being asked
        - The family whose boiler you swore was safe

  - name: Post Runner
    icon: mailbox
    description: >-
      Eight years carrying letters between places that shoot at anyone else.
      You know which bridges hold. Most of your people could not read, so you
      did that too, and sometimes left a line out. Only came home for boots.
    modifiers: {Back: -2, Legs: +2, Hands: -1, Eyes: 0, Head: +1, Tongue: +1, Gut: -1, Luck: +1}
    keywords:
      - {name: Short Cuts, stats: [Legs, Head], description: "Ways that are not on the map."}
      - {name: Dogs, stats: [Tongue, Legs], description: "Which ones mean it."}
      - {name: Safe Conduct, stats: [Tongue], description: "Satchel held high. Keep walking."}
      - {name: Handwriting, stats: [Eyes, Hands], description: "Reading anyone's. Copying most."}
      - {name: Gossip, stats: [Head, Tongue], description: "Who owes, who is ill, who has left."}
      - {name: Night Miles, stats: [Legs, Eyes], description: "Keeping a line by the stars."}
      - {name: Parcels, stats: [Back, Hands], description: "Awkward loads, unbroken."}
      - {name: Bad News, stats: [Tongue, Eyes], description: "Get them sitting down first."}
    table:
      title: Left behind, along the round
      rows:
        - Mrs Adeyemi, who meets every post and has never had a letter
        - The sorting office in the old car wash
        - Your relief, who is fifteen and has no sense of direction
        - Two pen friends whose best lines were all yours
        - The toll hut where they keep a mug with your name on
        - A man still waiting for the parcel you dropped down a ravine
        - The Postmistress, who dug a bullet out of you
        - Last Stop, population five
        - The cobbler with a wooden copy of your feet
        - The hermit at the mast, who has only you to talk to
        - The motel where you sat out the long storm
        - Your sister, who reads your route aloud at bedtime
        - The pigeon fancier who is after your job
        - A village that moves and leaves no forwarding address
        - The boy who races you from the gate to the gasworks
        - Whoever leaves boiled eggs for you at the burnt oak
        - The rope bridge and the couple who keep it up
        - An old soldier who thinks his son is alive, thanks to you
        - The prison farm, your most grateful customers
        - Noor, who asked you a question and said to take your time

  - name: Bonesetter
    icon: first-aid-kit
    description: >-
      Trained on two thirds of a vet's textbook and one bad winter. People
      walked days to be told to boil things. Most walked home. You know what
      dirty water does to a family, and who goes first. You have not said.
    modifiers: {Back: 0, Legs: -2, Hands: +1, Eyes: +1, Head: +2, Tongue: -1, Gut: +1, Luck: -1}
    keywords:
      - {name: Stitches, stats: [Hands], description: "Skin, canvas or fan belt. Same knot."}
      - {name: Symptoms, stats: [Eyes, Head], description: "Seeing the limp they are hiding."}
      - {name: Old Pills, stats: [Head], description: "What still works. How many."}
      - {name: Dead Weight, stats: [Back, Legs], description: "A grown man, down a fire escape."}
      - {name: Doctor's Orders, stats: [Tongue], description: "Being obeyed by the frightened."}
      - {name: Distilling, stats: [Hands, Head], description: "Spirit for wounds. Fresh from foul."}
      - {name: Holding Still, stats: [Back, Tongue], description: "Keeping a frightened creature where it is."}
      - {name: Bad Air, stats: [Eyes, Legs], description: "Dead birds, low flame. Get out."}
    table:
      title: Left behind, on the mend
      rows:
        - The clinic in the furniture showroom
        - The couple who named their baby after you
        - Doc Tulloch, your teacher, whose hands have started to shake
        - The blacksmith whose leg you set slightly wrong
        - Your nurse, who has buried two of her own
        - A gang boss who owes you his life
        - The fever camp at the racecourse
        - A miner with one lung and six children
        - The widower who thanked you for trying
        - Your mother, who says it is only a cough
        - The leech ponds and the man who wades them
        - A quack who sells your advice at a mark-up
        - The girl who borrowed the textbook
        - Whoever has the other third of it
        - The town that ran you out for closing its well
        - Big Anil, who carried the ones you lost
        - A midwife two valleys over, the only one you can talk to
        - The poppy field behind the police station
        - A patient who woke up with no name and stayed to sweep
        - The bunker sickroom, and the cousin you left holding the key

  - name: Seed Keeper
    icon: plant-seed
    description: >-
      Somebody has to not eat the beans. Two hundred jam jars, kept shut
      through three famines. You were not thanked. A pinch of everything is sewn
      into your hem, in case there is no going back.
    modifiers: {Back: +1, Legs: -2, Hands: 0, Eyes: +2, Head: +1, Tongue: -1, Gut: 0, Luck: 0}
    keywords:
      - {name: Foraging, stats: [Eyes, Legs], description: "What can be eaten in a car park."}
      - {name: Spadework, stats: [Back], description: "Ditch, tunnel or grave."}
      - {name: Weather, stats: [Eyes, Head], description: "A day's warning, from the ants."}
      - {name: Poisons, stats: [Head, Hands], description: "Which leaf. How much."}
      - {name: Hiding Places, stats: [Hands, Eyes], description: "Making them. Finding other people's."}
      - {name: Saying No, stats: [Tongue, Back], description: "To the hungry, in a doorway."}
      - {name: Vermin, stats: [Eyes, Hands, Legs], description: "Trap it, or follow it to the stores."}
      - {name: Next Year, stats: [Tongue, Head], description: "Getting people to believe there will be one."}
    table:
      title: Left behind, in the ground
      rows:
        - The grow room, where your niece reads to the tomatoes
        - A farmer who has half your wheat and none of your patience
        - The last apple tree, and the family camped round it
        - Your brother, who ate the peas that winter and knows you know
        - The allotments on the stadium pitch
        - Mr Pak, who pollinates an orchard with a paintbrush
        - The keeper upriver, who lost everything to mice
        - The woman you refused a cup of barley
        - Whoever is minding the jars
        - The seed fair in the cathedral crypt
        - The boy who scares the crows
        - The dung merchant, richest man you know
        - Your grandmother's rose, kept alive by a secret rota
        - The mushroom growers in the road tunnel
        - A miller with nothing to grind, who oils the gears daily
        - The village that planted everything on your say-so
        - Hester, who sends you pressed weeds with no note
        - A roof garden nineteen floors up, tenant included
        - The old man who remembers what a lemon tasted like
        - Your daughter, in charge of one bean in a cup

  - name: Mule Drover
    icon: donkey
    description: >-
      Hauled salt over the flats for whoever paid. When a mule went down you
      carried its load. Strong, and can't be hurried. Sold the team to fit out
      this trip. You still wake at four to feed them.
    modifiers: {Back: +2, Legs: +1, Hands: 0, Eyes: +1, Head: -2, Tongue: -1, Gut: +1, Luck: -1}
    keywords:
      - {name: Beasts, stats: [Tongue, Hands, Eyes], description: "Watch the ears and let it think it over."}
      - {name: Ropes, stats: [Hands, Back], description: "Six knots. Loads and lowering."}
      - {name: Hauling, stats: [Back], description: "Shifting what will not roll."}
      - {name: Dust Storms, stats: [Legs, Head], description: "Wet rag, head down, count your steps."}
      - {name: Hoofprints, stats: [Eyes], description: "How many, how laden and how long ago."}
      - {name: Plodding, stats: [Legs, Back], description: "Whoever is behind will stop first."}
      - {name: Swearing, stats: [Tongue], description: "Moves mules, and some people."}
      - {name: Waterholes, stats: [Head, Eyes], description: "You have a song that lists them in order."}
    table:
      title: Left behind, down the trail
      rows:
        - The dealer who bought your mules and promised to keep them together
        - Bishop, your lead mule, and whoever is arguing with him now
        - The salt pans, where everyone looks sixty
        - Your old partner, who got the cart when you split
        - A farrier who lets you sleep by the forge
        - The halfway house made of two buses
        - Little Oke, whom you found on the flats and carried out
        - The weighbridge clerk with the heavy thumb
        - A bride you delivered, who asked you to go slowly
        - The drovers' burial ground and its caretaker
        - Your uncle, who thinks you should have learned a trade
        - The well at Nine Mile, owned by two families on alternate days
        - A hay merchant who has stopped giving you credit
        - The woman who taught you the waterhole song
        - A mining camp that is expecting its salt
        - The man with the last lorry, saving up for a tyre
        - Your son, who has taken a job indoors
        - The ford, where the ferry crew now sell shade
        - A smuggler whose crate you never opened
        - The winter paddock, and the neighbour who mends your fence

  - name: Retired Bandit
    icon: bandit
    description: >-
      Left at sixteen. Ten years behind a rock, waiting for carts. Gun never
      loaded, but they did not know that. When you came back the family laid a
      place and asked nothing. People on this road will know your face.
    modifiers: {Back: +1, Legs: +1, Hands: -2, Eyes: +2, Head: -1, Tongue: 0, Gut: 0, Luck: 0}
    keywords:
      - {name: Ambushes, stats: [Eyes, Head], description: "Where you would have stood."}
      - {name: Looming, stats: [Back, Tongue], description: "Ending a fight before it starts."}
      - {name: Brawling, stats: [Back, Hands], description: "Close, short, anything to hand."}
      - {name: Getaways, stats: [Legs], description: "Exit picked before you go in."}
      - {name: Padlocks, stats: [Hands, Back], description: "Hairpin if there is time. Brick if not."}
      - {name: Lying Low, stats: [Legs, Eyes], description: "Two days under tyres, if need be."}
      - {name: Old Colleagues, stats: [Tongue, Head], description: "Who runs which road. The passwords."}
      - {name: Owning Up, stats: [Tongue], description: "Saying what you did, to their face."}
    table:
      title: Left behind, with hard feelings
      rows:
        - Your old chief, who now keeps hens
        - The hideout in the quarry
        - A pedlar you robbed three times
        - The lookout who took the blame for you
        - Sheriff Amaya, who has kept your cell aired
        - The village you are paying back a spoon at a time
        - A fence who does her business from a confessional
        - The kid who inherited your rock
        - Your mother, who tells people you were travelling
        - The inn where you are barred under three names
        - A carter who still limps
        - Whoever built a house on top of your buried loot
        - The hostage nobody paid for, who stayed on as treasurer
        - Two-Coats, who wants to get the gang back together
        - The girl who gave the sheriff your description
        - A farm where they fed you, knowing what you were
        - The ballad singer who has you down as dead
        - Your niece, who wants to be just like you
        - The checkpoint where your old gang wears uniforms now
        - A widow who would like her clock back

  - name: Convoy Cook
    icon: camp-cooking-pot
    description: >-
      Ninety people, twice a day, from whatever the lead truck hit. Heard all
      their troubles over the pans. Smoke has ruined your eyes. Nothing you
      swallow can hurt you now. Came home to rest, a week ago.
    modifiers: {Back: +1, Legs: -1, Hands: +1, Eyes: -2, Head: 0, Tongue: +2, Gut: +2, Luck: -2}
    keywords:
      - {name: Supper, stats: [Hands, Tongue], description: "A hot meal out of next to nothing."}
      - {name: Knife Work, stats: [Hands], description: "Quick, small and without looking."}
      - {name: Fire, stats: [Hands, Head], description: "Starting one in a gale, stopping one in a tent."}
      - {name: Barter, stats: [Tongue, Head], description: "What it is worth, here, today."}
      - {name: Gone Off, stats: [Eyes, Head], description: "Meat, water or a deal. You smell it turn."}
      - {name: Fair Shares, stats: [Eyes, Tongue], description: "Cutting so that nobody argues."}
      - {name: Heavy Pans, stats: [Back], description: "Lifting iron. Swinging it."}
      - {name: Moving Vehicles, stats: [Legs, Back], description: "Getting on, along and off."}
    table:
      title: Left behind, still hungry
      rows:
        - The convoy, parked in a ring and living on toast
        - Your pot boy, promoted far too soon
        - The driver who proposed after every stew
        - A spice trader down to her last nutmeg
        - The service station where you all spent the winter
        - Whoever is feeding your sourdough
        - The wagon boss, who never once said it was nice
        - A stowaway you fed for six hundred miles
        - The cricket farm in the multi-storey car park
        - Your sister, who has the family recipe and gets it wrong
        - The mechanic who gave you his ration
        - A town you fed through the bad February
        - Another town, where your tinned fish killed two
        - The old outrider who can only manage soup
        - A butcher who will not say what animal it is
        - The roadside kitchen you meant to buy
        - The man you caught at the flour, and did not report
        - A fussy child in the last truck
        - The bunker kitchen, where they are eating everything dry
        - Marguerite, who got off at the crossroads and did not wave

  - name: Rainmaker
    icon: umbrella
    description: >-
      Worked the dry towns with a drum and rockets. Payment in advance. It
      rained twice. The second time they knelt in the mud and held up their
      children, and you gave it up. This is the first water you have honestly
      promised anyone.
    modifiers: {Back: -2, Legs: +1, Hands: 0, Eyes: -1, Head: +1, Tongue: +2, Gut: -2, Luck: +2}
    keywords:
      - {name: Crowds, stats: [Tongue, Eyes], description: "Turning a hundred heads at once."}
      - {name: Rockets, stats: [Hands, Head], description: "Signals and scares. Roughly aimed."}
      - {name: Disguise, stats: [Hands, Tongue], description: "Same town, second visit."}
      - {name: Leaving Early, stats: [Legs], description: "By the window, boots in hand."}
      - {name: Long Words, stats: [Head, Tongue], description: "Passing for someone who knows."}
      - {name: Palming, stats: [Hands], description: "Small things, up the sleeve."}
      - {name: Fellow Frauds, stats: [Eyes, Head], description: "You look where they are not pointing."}
      - {name: Scaffolding, stats: [Back, Legs], description: "A rain tower, up by noon, down by night."}
    table:
      title: Left behind, looking up
      rows:
        - The town where it rained, which has put up a statue
        - Your drummer, who believed in you completely
        - A mayor who spent the school fund on you
        - The firework maker with seven fingers
        - The old man who taught you the act
        - A farmer who still puts the buckets out
        - The barn where your wagon is held against the rent
        - Your partner in the crowd, who took the beating
        - The girl who worked out the trick and said nothing
        - A real meteorologist, living in poverty
        - The fairground where the frauds spend the winter
        - Someone who is touring under your name
        - The people who still pray to you
        - Your father, who kept all the posters
        - A bounty hunter, getting old
        - The lodging house where you left a trunk full of bricks
        - A family who sowed their last seed on your word
        - The tailor who made your coat, on trust
        - A hamlet so poor that you gave the money back
        - Your small cousin, who has told everyone you will fix it

# Each row stands alone, and "they" are whoever the d20 turned up, so any rolls fit together.
tangents:
  chance: {die: d6, at_least: 5}
  tables:
    - title: When
      die: d4
      rows:
        - The day after you set out.
        - Three nights ago.
        - This very minute.
        - Tomorrow, at first light.
    - title: What happens
      die: d66
      rows:
        11: It rains, there and nowhere else, for four minutes.
        12: Word reaches them that you are dead.
        13: A fire takes half of what they have put by.
        14: They find something you hid.
        15: The ground gives way, and there are stairs.
        16: A telephone rings, for the first time in sixty years.
        21: Their water starts to taste of metal.
        22: Someone leaves them a baby in a toolbox.
        23: A debt of yours is presented to them for payment.
        24: Bees move in.
        25: A fever arrives, and they have nowhere to put the sick.
        26: They are offered a good price for everything.
        31: A relative long given up for dead walks in.
        32: Dust buries the only way in or out.
        33: They catch a thief, and it is someone they love.
        34: A crate comes down by parachute, decades late.
        35: Thirty strangers ask them for shelter.
        36: A machine they used as a table switches itself on.
        41: A birth comes a month early.
        42: An old lie of theirs comes out in company.
        43: Armed men come to measure the place.
        44: Something green comes up through the floor.
        45: Their oldest friend dies, halfway through a story.
        46: They hear the true story of something you did.
        51: The roof comes in, and misses everyone by a foot.
        52: An enemy turns up hurt and asks them for help.
        53: A stray mule walks in, loaded, with no driver.
        54: A count of their stores comes out badly short.
        55: The radio reads out their names, with no explanation.
        56: A damp patch appears on the wall, and it is fresh water.
        61: They are asked to judge a feud, and both sides send gifts.
        62: Locusts come through and eat even the washing.
        63: A letter tells them who really owns the place.
        64: They are given a map with a lake on it.
        65: A neighbour leaves for good and hands them the keys.
        66: An aeroplane goes over, low, and drops a note.
    - title: Who else is there
      die: d8
      rows:
        - A child who was told to wait outside.
        - A pedlar, already working out the profit.
        - A relative of someone you have met on the road.
        - The one neighbour they cannot stand.
        - A stranger wearing your old coat.
        - A very old woman who has seen this before.
        - A deserter, trying not to be noticed.
        - A preacher, for once with nothing to say.
    - title: How they take it
      die: d10
      rows:
        - They argue about what you would have done.
        - They agree to keep it quiet. It is all over the district in a day.
        - Out comes the tin they were saving.
        - They take it for a sign and start packing.
        - They finish the job in hand before they say a word.
        - They are furious with you for not being there.
        - They swallow their pride and send for advice.
        - The youngest takes charge, and does it well.
        - They laugh. Then they stop.
        - A letter to you is begun, and begun again.
    - title: The last thing we see
      die: d12
      rows:
        - One cup, carried very level.
        - A dog, asleep through all of it.
        - Fresh chalk marks on a door.
        - Two people sharing a blanket and not talking.
        - A lamp left burning, whatever the cost in oil.
        - Boots, lined up and pointing out.
        - Somebody sweeping.
        - A photograph, turned the right way round again.
        - Footprints heading the way you went.
        - An empty chair that nobody takes.
        - Smoke, going straight up.
        - A hand held out, palm up, just in case.

example:
  - players: 2
    background: Pump Hand
    text: |
      Ruth and Imran, at a kitchen table. Their Scavenger is Col, who needs a
      filter membrane and never asks for help. They have written Plumbing under
      Hands, Leverage under Back and Diagrams under Head. From the Post Runner,
      Dogs under Tongue. The next chapter has the rules for these.
  - title: The garden centre
    ally: 4D
    narrator: 8H
    protagonist: 3D
    stat: Hands
    keyword: Plumbing
    turned: 7S
    text: |
      Imran has both voices. "Glasshouses, no glass. Noon. The Dowser has found
      water, but the hand pump is seized. Okoro's crew have come to cut it up for
      the ship." Then, lower: "Get that going, boy, or they'll say I lied."

      "I'm already on my back under it," says Ruth. "Does Plumbing count?"

      It does. If the pump runs, Col fills up and goes on. If not, two days lost
      finding another. Ruth's diamond is low, but she will get a second card.
    after: |
      "New washer, cut from my boot," says Ruth. "It spits. Okoro takes off her
      cap and lets it be."

      "You saw me look at the rocks," says Imran. "I'd sooner keep you where I
      can see you."
  - title: The swimming baths
    ally: 2H
    narrator: 9D
    protagonist: QH
    stat: Tongue
    challenge: tied
    turned: 5C
    text: |
      "Smell of bleach," says Ruth. "The only road runs through the
      foyer. A goat has come in with you. She leans on your leg. Dust gets in your
      throat, and the suit turns round."

      "I say it's nothing. I say I can manage."

      "Talking her down is tied to Symptoms. Have you got it?" Imran has not. Win,
      and Col is through tonight. Lose, and it is the shed.
    after: |
      "Nine days before you get a board loose," says Ruth. "What goes, at home?"

      Imran thinks. "The tomatoes. Bel pulls them up herself."

      "The goat waited outside the shed. All nine days."
  - title: The pylons
    ally: 7C
    narrator: 4S
    protagonist: 4D
    stat: Head
    text: |
      "Pylons," says Imran, "and the Queue strung out under them, right across the
      pass. Someone in your boots is stuck there too. She says they'd move for a
      good enough reason. Find one, or go to the back. That's a week."

      Ruth holds two threes. With Head, that is a tie at best. "Col turns to the
      Dowser. He says, I can't do this one. Help me."
    after: |
      "She puts down the stick," says Ruth. "Tells them there's water under the
      hill, and how she knows. They all go to dig. They will want her after,
      one way or the other." The other scavenger takes the north fork.

      Ruth rolls the d6. A 5, so there is a tangent. The d20 gives Col's
      apprentice. Imran rolls the rest and tells it. "This very minute. A damp
      patch on the pump room wall. She finishes her sweeping before she says a
      word. Then one cup, carried very level."
  - title: The hatch
    text: |
      Len joins, then the Sexton. The membrane is in a hospital basement, and it
      takes all three to lift the door. Col asks them. It is getting easier.
    ending: [10S, 3H, KC, 8D]
    met: [mission, weakness]
    counter: 2
    score: 4
    epilogue: |
      Imran begins. "Marta drinks first. Then the goat, because nobody can stop
      her." Ruth gives Len a bunk, and a reply. Imran sends the Sexton off with a
      full can and no work done.

      One card is face down. Ruth writes it in the road book. "*Dowser. Not
      hanged. Teaches school at the Queue. Water: forty feet, good.*"

sections:
  - title: Places in the Dry
    after: turn
    text: |
      Go by the suit of the ally's card. Take the first place in its row that you
      have not used. Row used up, take any. Say what it was built for, then what
      it is now.

      | Suit | Setting out | Far from home | Nearly there |
      |---|---|---|---|
      | ♥ | Traffic jam. One family to a car. | Swimming baths. The rich have the deep end. | Show home, kept perfect. They sleep in the garden. |
      | ♦ | Garden centre. One hand pump. | Landfill, staked out in claims. | Warehouse. The robots still pick orders. |
      | ♣ | Pylons. A tenant up each. | Reservoir bed. Drowned church back in use. | Dunes. Tops of street lamps showing, lit. |
      | ♠ | Rail tunnel. Toll gate halfway. | Bunker like yours. Table laid. Nobody. | Main sewer. Dry, clean, very large. |

      Settle early where the water comes from and who holds the ladle. The trouble
      starts there.
  - title: Trouble on the Road
    after: turn
    text: |
      Scene going too well: roll a d6, or pick. The adversary caused it, or is
      caught in it too.

      | d6 | Trouble | Try |
      |---|---|---|
      | 1 | Horizon brown and getting taller. One shelter. Taken. | Legs, tied to Dust Storms |
      | 2 | The very part you need. It is running an incubator. | Tongue, boosted by Barter |
      | 3 | Floor sounds hollow. You are halfway across. | Luck |
      | 4 | Your host pours the last cup in the house. Green. Everyone watching. | Gut |
      | 5 | You are taken for someone else. Door locks behind you. | Hands, tied to Padlocks |
      | 6 | Someone a day behind all week. Tonight their fire is ahead. | Eyes, boosted by Ambushes |

      If the Scavenger has a better way through, test that. Barred challenges:
      once or twice a journey, and in plain sight.

      **Walking alone.** Roll a trouble every turn. Name the stat and the skill
      before you choose your card, and hold to them. End each page of the journal
      as the road book would: who you met, how the water was.

      **Walking in two.** One of you has both voices and names the stat. So let
      the Scavenger's player choose the place and roll the trouble.
  - title: Keeping It Dry
    text: |
      Talk dries the mouth. People here use few words and small ones. A massacre
      was "some bother". High praise is "that'll do". When someone says what
      they feel, one sentence. Then leave a gap.

      The cards are entries from the road book. "You" is the Scavenger.

      Guns are common. Bullets are heirlooms. Most fights are talk. A sacrifice
      need not be a death. Staying to work off your debt will do. So will handing
      over a full canteen and turning back.

      Thirst and a family in danger can sit close to home. Decide before you start
      whether the children in the bunker can come to harm.

      **Telling a tangent.** Start with the d20. If it gives a person, "they" are
      that person and their household. If a place, whoever lives or works there.
      Then when, what happens, who else is there, how they take it. A minute at
      most, or three lines of the journal. Finish on the last thing we see. The
      Scavenger knows none of it.
