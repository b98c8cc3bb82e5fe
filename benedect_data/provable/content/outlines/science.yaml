title: "A survey of the lakes of the {name} Uplands"
introductions:
- "This report presents the results of a survey of the lakes of the {name} Uplands, carried out by the University of {town} for the regional water authority. Its purpose is to provide a baseline against which future change can be judged. We describe the setting of each lake, the fieldwork, the plants and animals that we found, and the laboratory results, and end with an assessment. Every lake was treated as a separate project, and each figure refers only to the lake under discussion."
- "The lakes of the {name} Uplands have been studied piecemeal for more than a century, but never all in one season. We visited them with the support of the {town} Natural History Society. The report is arranged by subject, and within each subject lake by lake. Because the lakes differ so much in size and access, methods and effort varied, and no figure should be carried over from one lake to another."
unit: "{town} Water"
part: "{direction} basin"
conclusions:
- "We recommend that the survey be repeated at regular intervals, by the same methods. The full data have been deposited with the county record office, and we thank the landowners who gave us access."
- "A single season cannot separate a trend from an unusual year, and these results should be read with that in mind. Samples and field notebooks have been kept, and may be consulted on request."
chapters:
  setting:
    heading: Setting and history
    introductions:
    - "All the lakes occupy hollows left by ice, but they differ in the land around them and in how much was already known."
    - "We begin with the form of each lake and with what earlier workers recorded."
    leads:
    - "{unit} lies [in a steep-sided corrie|among sheep pasture|at the edge of a conifer plantation|in open moorland]."
    - "{unit} is reached by [a forestry track|a footpath from the pass|an old quarry road]."
    - "The bedrock at {unit} is [granite|slate|sandstone|basalt], thinly covered with peat."
    - "{unit} was first described by the naturalist {someone}."
    - "A single stream drains {unit} to the [north|south|east|west]."
    - "{unit} belongs to [a private estate|a water company|a conservation trust]."
    - "The shores of {unit} are [stony|boggy|wooded] for most of their length."
    asides:
    - - "Old maps show a sheepfold on the shore, of which little can be seen today."
      - "The surrounding land is grazed lightly and has never been limed."
      - "The lake usually freezes over for part of the winter."
      - "Local tradition holds that the lake is bottomless, which our soundings do not support."
      - "There are no houses in the catchment, and no known discharges."
    - - "The surface is {180..640} m above sea level."
      - "Its altitude is {180..640} m."
      - "The outflow stands at {180..640} m above the sea."
    - - "Annual rainfall is {1100..2900 by 10} mm."
      - "The catchment receives {1100..2900 by 10} mm of rain in an average year."
  fieldwork:
    heading: Fieldwork
    introductions:
    - "Teams worked from an inflatable boat, and all equipment was disinfected between lakes."
    - "The programme was adapted to each site, according to its size and the weather."
    leads:
    - "Work at {unit} was led by {someone}."
    - "At {unit} the equipment had to be carried in [on foot|by pony|by quad bike]."
    - "Conditions at {unit} were [calm|showery|cold and bright|windy] for most of our stay."
    - "The team camped beside {unit}."
    - "We sampled {unit} from a buoy moored near its centre."
    - "Work at {unit} went largely to plan."
    - "Local anglers helped us at {unit}."
    asides:
    - - "One morning was lost to a punctured boat."
      - "The deepest point proved to be some way from where the old chart puts it."
      - "Sampling positions were fixed by satellite and marked on the field map."
      - "Heavy rain on the eve of our visit had left the inflows running high."
      - "We kept clear of one bay, where grebes were nesting."
    - - "A white disc could be seen down to {2.1..7.8} m."
      - "Water clarity, measured with a white disc, was {2.1..7.8} m."
    - - "The surface temperature on arrival was {9.5..17.5} °C."
      - "On the first morning the water was at {9.5..17.5} °C."
  life:
    heading: Plants and animals
    introductions:
    - "Fish were identified, measured and returned alive. Birds and plants were recorded from the boat and the shore."
    - "The biological survey concentrated on groups that respond quickly to changes in water quality."
    leads:
    - "{unit} has a fringe of [bottle sedge|water horsetail|common reed|bogbean]."
    - "Otter tracks were seen at {unit}."
    - "The wildlife of {unit} was recorded by {someone}."
    - "At {unit}, [dragonflies|mayflies|midges] were conspicuous throughout our visit."
    - "The shallows of {unit} are carpeted with [shoreweed|quillwort|stonewort]."
    - "{unit} supports a community typical of upland waters."
    - "We searched both the shore and the open water of {unit}."
    asides:
    - - "Freshwater sponges were growing on sunken branches near the outflow."
      - "We saw no sign of the invasive pondweeds that have reached the lowlands."
      - "Tadpoles were plentiful in the sheltered bays."
      - "Bats hunted over the water at dusk, but were not identified."
      - "Caddis larvae were abundant under the stones."
    - - "We listed {11..46} species of water plant."
      - "The plant list runs to {11..46} species."
      - "Water plants of {11..46} species were found."
  laboratory:
    heading: Laboratory results
    introductions:
    - "Samples were kept cold and dark, and were analysed in the order in which they arrived."
    - "Chemical analyses followed standard methods, with blanks in every batch."
    leads:
    - "The material from {unit} was analysed by {someone}."
    - "Samples from {unit} reached the laboratory in good condition."
    - "The water of {unit} is [clear and soft|faintly stained with peat|low in dissolved salts]."
    - "The mud from {unit} was [dark and fine|rich in plant remains|banded with silt]."
    - "Results for {unit} were checked by a second analyst."
    - "Nothing unusual was noted when the samples from {unit} were unpacked."
    - "The analyses for {unit} were completed in the autumn."
    asides:
    - - "Duplicate analyses agreed closely."
      - "A portion of each sample has been frozen for future work."
      - "Soot particles in the upper mud record the arrival of coal smoke from distant towns."
      - "Pollen in the deeper mud shows that the slopes were once wooded."
      - "Metals were close to the limit of detection."
    - - "The pH was {5.2..7.4}."
      - "We measured a pH of {5.2..7.4}."
    - - "Conductivity was {28..140} microsiemens per centimetre."
      - "The water had a conductivity of {28..140} microsiemens per centimetre."
  assessment:
    heading: Assessment
    introductions:
    - "This section draws the results together and gives the figures needed for the regional register of lakes."
    - "For each lake we summarise the findings that bear on its management."
    leads:
    - "{unit} should be kept under review."
    - "Our findings at {unit} have been discussed with the owner."
    - "The register entry for {unit} has been brought up to date."
    - "{unit} would repay further study."
    - "We see no need to restrict access to {unit}."
    - "The assessment of {unit} was drafted by {someone}."
    - "For {unit}, the main points are as follows."
    asides:
    - - "Any plan to plant conifers nearby should be examined with care."
      - "A notice asking anglers to clean their nets would be a cheap precaution."
      - "The lake would make a good site for teaching."
      - "Wild camping on the shore does not at present seem to do harm."
      - "The owner is willing to allow further sampling."
    - - "We suggest another visit within {3..8} years."
      - "A follow-up is recommended in {3..8} years."
statements:
- relation: thousandfold
  ranges: {small: 1150..9800 by 10}
  templates:
    setting:
    - "The shoreline of {unit} is {large} km long."
    - "The lake has {large} km of shoreline."
    - "Its shoreline measures {large} km."
    life:
    - "We walked the entire shoreline of {unit}, {small} m, in search of water voles."
    - "The whole shoreline, all {small} m of it, was searched for nests."
    - "Plants were mapped along the full {small} m of shoreline."
- relation: product_in_thousands
  ranges: {n: 14..96 by 2, each: 150..750 by 50}
  templates:
    fieldwork:
    - "We filled {n} sample bottles in all at {unit}."
    - "Water was collected in {n} bottles."
    - "The team brought back {n} bottles of water."
    laboratory:
    - "Each sample bottle from {unit} held {each} ml of water."
    - "The sample bottles contained {each} ml each."
    - "Every water bottle had been filled to {each} ml."
    assessment:
    - "The water in all the sample bottles from {unit} amounted to {large} litres."
    - "Our chemical findings rest on {large} litres of water, the contents of all the bottles together."
    - "In total the sample bottles held {large} litres of water."
- relation: within_range
  ranges: {mid: 8.0..42.0, low: 0.4..0.9 of mid, high: 1.1..1.9 of mid}
  templates:
    fieldwork:
    - "The lowest of our phosphorus readings at {unit}, {low} micrograms per litre, came from open water."
    - "Phosphorus was lowest near the outflow, at {low} micrograms per litre."
    - "The minimum phosphorus reading was {low} micrograms per litre."
    laboratory:
    - "The highest phosphorus reading for {unit} was {high} micrograms per litre."
    - "Phosphorus reached a maximum of {high} micrograms per litre."
    - "No phosphorus reading exceeded the {high} micrograms per litre found near the inflow."
    assessment:
    - "The mean of the phosphorus readings at {unit} is {mid} micrograms per litre."
    - "Averaged over all our readings, phosphorus was {mid} micrograms per litre."
    - "The register will show a mean phosphorus reading of {mid} micrograms per litre."
- relation: higher_rate
  ranges: {m: 60..340, a: 0.1..0.5 of m, n: 0.5..1.7 of m, b: 0.1..0.5 of n}
  templates:
    setting:
    - "An earlier study of {unit} found flukes in {b} of {n} snails."
    - "When snails were last examined here, {b} out of {n} carried flukes."
    - "The one previous parasite survey reported flukes in {b} of the {n} snails collected."
    life:
    - "We collected {m} snails at {unit} for dissection."
    - "A sample of {m} snails was taken to be checked for flukes."
    - "Hand searches yielded {m} snails, all of which were kept for dissection."
    laboratory:
    - "Flukes were present in {a} of our snails from {unit}, a <higher|lower> proportion than in the earlier study."
    - "We found flukes in {a} of the snails, so the infection rate has <risen|fallen> since the earlier study."
    - "With {a} of our snails infected, flukes are proportionally <more|less> common than the earlier survey found."
- relation: three_parts
  ranges: {a: 40..900, b: 0.2..1.4 of a, c: 0.1..0.5 of a}
  templates:
    fieldwork:
    - "The nets at {unit} caught {total} fish in all."
    - "Netting produced a total of {total} fish."
    - "The total catch of fish was {total}."
    life:
    - "The catch at {unit} included {a} trout and {b} perch."
    - "Among the fish netted were {a} trout and {b} perch."
    - "We counted {a} trout and {b} perch in the nets."
    assessment:
    - "Apart from trout and perch, the only fish caught in {unit} were {c} charr."
    - "The {c} charr, which with the trout and perch made up the whole catch, are of conservation interest."
    - "All the netted fish other than trout and perch were charr, {c} of them."
- relation: running_balance
  ranges: {start: 30..240, added: 0.1..0.5 of start, gone: 0.1..0.5 of start}
  templates:
    setting:
    - "The old checklist of diatoms for {unit} has {start} species."
    - "Earlier workers listed {start} species of diatom."
    - "Before our visit the diatom list stood at {start} species."
    life:
    - "In all, {unit} yielded {added} diatom species that were not on the old list."
    - "We added {added} species to the diatom list."
    - "Our samples contained a total of {added} diatom species new to the lake's list."
    laboratory:
    - "On checking the old slides from {unit}, we struck a total of {gone} diatom species off the list."
    - "Re-examination of old slides removed {gone} species from the diatom list, our only deletions."
    - "In all, we deleted {gone} diatom species from the list."
    assessment:
    - "With our additions and deletions, the diatom list for {unit} has {end} species."
    - "The revised diatom list contains {end} species."
    - "After our revision of the list, {end} diatom species are accepted for the lake."
- relation: two_products
  ranges: {m: 12..48, a: 35..95, n: 11..36, b: 110..260 by 5}
  templates:
    fieldwork:
    - "At {unit} we took {m} plankton hauls and {n} mud samples."
    - "We made {m} plankton hauls and took {n} mud samples."
    - "The boat party collected {n} mud samples and {m} plankton hauls."
    laboratory:
    - "The outside laboratory that handled {unit} charged £{a} for each plankton haul and £{b} for each mud sample."
    - "All the plankton hauls were sent out for analysis at £{a} each, and all the mud samples at £{b} each."
    - "Outside analysis was priced at £{b} per mud sample and £{a} per plankton haul."
    assessment:
    - "Analysing all the plankton hauls and mud samples from {unit} cost £{total}."
    - "The bill for analysing the plankton hauls and mud samples was £{total}."
    - "For budgeting, we note that analysis of the plankton hauls and mud samples came to £{total}."
- relation: percentage
  ranges: {whole: 620..4800, part: 0.06..0.6 of whole}
  templates:
    setting:
    - "The catchment of {unit} covers {whole} hectares."
    - "The lake drains a catchment of {whole} hectares."
    - "Its catchment extends to {whole} hectares."
    life:
    - "Blanket bog occupies {part} hectares of the catchment of {unit}."
    - "We mapped all the blanket bog in the catchment, {part} hectares."
    - "The catchment includes {part} hectares of blanket bog."
    assessment:
    - "Blanket bog makes up {pct}% of the catchment of {unit}, and should not be drained."
    - "The blanket bog, which is {pct}% of the catchment, deserves protection."
    - "With {pct}% of the catchment under blanket bog, the state of the peat matters to the lake."
- relation: share_left_after_two
  ranges: {whole: 60..400 by 5, a: 0.04..0.25 of whole by 1, b: 0.04..0.25 of whole by 1}
  templates:
    fieldwork:
    - "We set {whole} invertebrate traps in {unit}."
    - "Invertebrates were sampled with {whole} traps."
    - "The team put out {whole} traps for invertebrates."
    life:
    - "Of the invertebrate traps in {unit}, {a} could not be found again and the rest were recovered."
    - "All but {a} of the invertebrate traps were recovered."
    - "We lost {a} invertebrate traps, and recovered all the others."
    laboratory:
    - "Among the traps recovered from {unit}, {b} had to be discarded and the rest were usable."
    - "The contents of {b} recovered traps had decayed, but all the others gave usable samples."
    - "Every recovered trap was usable except for {b} that had filled with silt."
    assessment:
    - "Of all the traps set in {unit}, {pct}% gave a usable sample."
    - "Usable samples came from {pct}% of the traps originally set."
    - "The trapping had a success rate of {pct}%, counting usable samples against traps set."
- relation: speed
  ranges: {time: 80..900 by 10 count, distance: 0.6..3.8 of time by 5, speed: by 0.01}
  templates:
    fieldwork:
    - "The sediment core from {unit} was {distance} mm long."
    - "We raised a sediment core of {distance} mm."
    - "The corer recovered {distance} mm of sediment."
    laboratory:
    - "Dating shows that the core from {unit} took {time} years to accumulate."
    - "From top to bottom, the sediment core represents {time} years."
    - "The sediment core was found to span {time} years."
    assessment:
    - "Over the length of the core, sediment has built up in {unit} at {speed} mm a year."
    - "The core implies a mean sedimentation rate of {speed} mm a year."
    - "Averaged over the whole core, the bed has risen by {speed} mm a year."
- relation: percent_change
  ranges: {old: 40..900, new: 0.4..1.8 of old, pct: by 1}
  templates:
    setting:
    - "The previous census at {unit} found {old} pairs of gulls."
    - "The gull colony numbered {old} pairs at the previous census."
    - "Gulls nest on an islet, where the previous census recorded {old} pairs."
    life:
    - "We counted {new} pairs of gulls at {unit}."
    - "This season the gull colony held {new} pairs."
    - "Our count of nesting gulls was {new} pairs."
    assessment:
    - "The gull colony at {unit} has <grown|shrunk> by {pct}% since the previous census."
    - "Gull pairs are <up|down> {pct}% on the previous census."
    - "The <rise|fall> of {pct}% in nesting gulls since the previous census should be watched."
- relation: average_of_sum
  ranges: {n: 14..80, a: 2..14 of n, b: 1..9 of n}
  templates:
    fieldwork:
    - "Divers searched {n} quadrats for mussels in {unit}."
    - "The mussel survey covered {n} quadrats."
    - "We laid {n} quadrats on the bed to count mussels."
    life:
    - "The quadrats in {unit} held {a} adult mussels."
    - "Adult mussels in the quadrats numbered {a}."
    - "Divers found {a} adult mussels in the quadrats."
    laboratory:
    - "Juvenile mussels from the quadrats in {unit}, all found by sieving, numbered {b}."
    - "The mussel quadrats yielded {b} juveniles in all."
    - "Our final count of juvenile mussels from the quadrats was {b}."
    assessment:
    - "Counting adults and juveniles, our quadrats in {unit} averaged {each} mussels each."
    - "Mussel density, adults and juveniles together, is {each} per quadrat."
    - "The mean number of mussels of all ages was {each} to a quadrat."
- relation: days_across_months
  ranges: {start: 10..28, end: 10..28}
  templates:
    fieldwork:
    - "A temperature logger was placed in {unit} on {start} June."
    - "The temperature logger went into the water on {start} June."
    - "On {start} June we moored a temperature logger."
    laboratory:
    - "The logger from {unit} was taken out on {end} July and its data downloaded."
    - "The temperature logger, recovered on {end} July, had worked without a fault."
    - "We retrieved the temperature logger on {end} July."
    assessment:
    - "The logger was removed from {unit} {days} days after it went in, too soon to show the autumn mixing."
    - "Since the logger came out {days} days after it was moored, it says nothing about winter."
    - "The logger was recovered {days} days after it was put in, and a longer record is needed."
- relation: years_less_two_breaks
  ranges: {start: 1921..1962, end: 1996..2021, a: 3..14, b: 2..11}
  templates:
    setting:
    - "Readings from a level gauge at {unit} began in {start} and ended in {end}."
    - "A level gauge on the lake was read from {start} until {end}."
    - "Water levels were first gauged in {start}, and the station closed in {end}."
    laboratory:
    - "The gauge records for {unit}, which we digitised, have just two gaps, of {a} and {b} years."
    - "We digitised the old gauge books, and found them complete but for one gap of {a} years and another of {b}."
    - "The archived gauge readings are continuous except for two breaks, lasting {a} and {b} years."
    assessment:
    - "Leaving out the gaps, the gauge at {unit} provides {years} years of readings."
    - "The old gauge left {years} years of usable readings, once the gaps are excluded."
    - "Net of its gaps, the gauge record covers {years} years, and would be worth resuming."
