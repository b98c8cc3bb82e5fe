negatives: ["-{}"]
local: [agent]
given:
  size: between(0.6, 2.4)
words:
  basin: ["{river} Basin", "{river} Plains", "Upper {river} Valley"]
  agent: ["{person}"]
  grains:
    - {label: Corn, always: true, weight: 9, bushels: 165, dollars: 4.4}
    - {label: Soybeans, weight: 7, bushels: 50, dollars: 10.8}
    - {label: Winter wheat, weight: 4, bushels: 52, dollars: 5.9}
    - {label: Sorghum, weight: 2.4, bushels: 84, dollars: 4.1}
    - {label: Spring wheat, weight: 1.8, bushels: 45, dollars: 6.4}
    - {label: Barley, weight: 1.3, bushels: 70, dollars: 5.1}
    - {label: Oats, weight: 1.1, bushels: 66, dollars: 3.3}
  farm_sizes:
    - {label: Small farms, always: true, weight: 5}
    - {label: Midsize farms, weight: 4}
    - {label: Large farms, always: true, weight: 3}
    - {label: Part-time operations, weight: 3.5}
    - {label: Ranches with cropland, weight: 2.5}
  forages:
    - {label: Alfalfa, always: true, weight: 14000}
    - {label: Alfalfa-grass mixtures, weight: 6000}
    - {label: Bromegrass, weight: 4200}
    - {label: Red clover, weight: 2100}
    - {label: Orchardgrass, weight: 1800}
    - {label: Timothy, weight: 1500}
  townships: ["{town} Township", "{name} Township", "{river} Township", "{name} Grove Township"]
  elevators: ["{town} Farmers Co-op", "{name} Grain Company", "{town} Elevator", "{name} Milling"]

whole:
  name: "{basin}"
  title: ["{basin} Crop Bulletin: {year} Annual Summary", "The {year} Harvest in the {basin}", "{basin} County Estimates, {year} Crop"]
  opening:
    - "Growers in {number_of_units} counties answered our December survey, and this bulletin is the result. Grain, as used here, takes in soybeans. Bushels and dollars given in thousands may not add to the last digit."
    - "These are the final estimates of the {year} crop for the {number_of_units} counties of the {basin}. We count soybeans as a grain. Each estimate in thousands is rounded on its own."
    - "The field office thanks the producers of all {number_of_units} counties for reporting on their {year} harvest. Soybeans are grouped with the grains, and detail in thousands may not add because of rounding."
group:
  noun: [district, districts]
  name: [Northwest District, North Central District, Northeast District, West Central District, East Central District, Southwest District, South Central District, Southeast District, Panhandle District, Sandhills District]
  introduction:
    - "Enumerators in these {number_of_parts} counties were supervised by {agent}."
    - "This crop reporting district spans {number_of_parts} counties, with a field office at {town}."
    - "{agent} reviewed the estimates for the district's {number_of_parts} counties."
unit:
  noun: [county, counties]
  name: ["{name} County", "{river} County", "{town} County"]
  title: ["{unit} Harvest Survey, {year}", "{unit}: Final {year} Crop Estimates", "{unit} Extension Crop Letter, {year} Season"]
  opening:
    - "Extension agent {agent} compiled these estimates from growers' reports. Grain takes in any soybeans, and detail in thousands may not add to the last digit."
    - "The combines are back in the shed, and the {year} survey is in. Any soybeans count as grain here. Each estimate in thousands is rounded on its own."
    - "Results of the county's {year} survey of producers follow. Estimates in thousands are rounded, and any soybeans are grouped with the grains."
  introduction:
    - "[A wet spring held up planting|Planting went quickly|A late frost nipped early fields], and [July turned hot and dry|timely rains fell in August|the fall stayed open and mild], reports {agent}."
    - "The county seat is {town}. Soils run from [silt loam on the bottoms to clay on the ridges|sandy loam in the west to heavy gumbo in the east|deep loess to thin gravel]."
    - "{agent} ran the survey here, [mostly by mail|with help from the county Farm Board|following up by phone]."
    - "Farms lie mainly along the {river} River. [Hail clipped a few of them|Grasshoppers were a nuisance|Disease pressure was light] this season."

sections:
  acreage:
    heading: [Acreage Planted and Harvested, Grain Acreage]
    lead: ["Acres that were planted but not harvested for grain were grazed, chopped or abandoned.", "Not every acre seeded for the {year} crop saw a combine."]
    stub: Crop
    exact: true
    rows:
      items: {each: grains, count: [2, 7]}
      total: {label: ALL GRAINS, is: sum(items)}
    columns:
      sown: {head: Acres planted, draw: "weight * between(0.6, 1.5)", adds_to: "size * between(120000, 160000)"}
      cut: {head: Acres harvested, draw: "sown * between(0.84, 0.97)"}
      lost: {head: Acres not harvested, is: sown - cut}
      kept: {head: Pct. harvested, is: "share(cut, sown)"}
    layouts: [[sown, cut, lost], [sown, cut, kept], [sown, cut, lost, kept]]
    picks: {top: "max(items, sown)", hurt: "min(items, kept)", some: any(items)}
    comments:
      - ["Producers seeded {total.sown} acres to grain.", "Grain plantings are placed at about {total.sown:-3} acres."]
      - "Combines covered about {total.cut:-2} acres, or {share(total.cut, total.sown):0} percent of plantings."
      - "{top.name} claimed {share(top.sown, total.sown)} percent of the planted ground."
      - "In percentage terms, losses ran deepest in {hurt.lower}, with roughly {hurt.sown - hurt.cut:-2} of {hurt.sown:-2} acres left unharvested."
      - "Area harvested for {some.lower} is set near {some.cut:-2} acres."
      - "Grazing, chopping and abandonment together removed about {total.sown - total.cut:-2} acres from the grain harvest."
      - "Crops other than {top.lower} were planted on {total.sown - top.sown} acres and harvested from {total.cut - top.cut}."

  output:
    heading: [Yield and Production, Bushels Harvested]
    lead: ["Yield is production divided by the acres harvested.", "The {year} yield is figured on harvested acres, not planted acres."]
    stub: Crop
    rows:
      items: {like: acreage.items, cells: {cut: {is: acreage.items.cut}}}
      total: {label: ALL GRAINS, is: sum(items), cells: {cut: {is: [sum(items), acreage.total.cut]}}}
    given: {season: "between(0.85, 1.1)"}
    columns:
      cut: {head: Acres harvested, exact: true}
      crop: {head: "Production, thous. bu.", draw: "cut * bushels * season * between(0.9, 1.1) / 1000", decimals: 1}
      per_acre: {head: "Yield, bu. per acre", is: 1000 * crop / cut, decimals: 1}
      slice: {head: Pct. of production, is: "share(crop, total.crop)"}
    layouts: [[cut, crop, per_acre], [cut, crop, per_acre, slice]]
    picks: {top: "max(items, crop)", light: "min(items, per_acre)", some: any(items)}
    comments:
      - "The county's grain crop is pegged at {total.crop / 1000:2} million bushels."
      - "{top.name} made some {top.per_acre:0} bushels to the acre."
      - "Growers took {some.crop:000} bushels of {some.lower} off about {some.cut:-2} acres."
      - "At the light end, {light.lower} yielded about {1000 * light.crop / light.cut:0} bushels an acre."
      - "Grains other than {top.lower} added {(total.crop - top.crop) / 1000:2} million bushels."
      - "Out of each hundred bushels harvested, {share(top.crop, total.crop):0} were {top.lower}."
      - "{some.name} occupied {share(some.cut, total.cut)} percent of the harvested ground."

  worth:
    heading: [Value of Production, What the Crop Was Worth]
    lead: ["The whole crop is valued, whether or not it was sold. Value per bushel is value divided by production.", "Growers put these values on their {year} production at the farm gate."]
    stub: Crop
    given: {market: "between(0.85, 1.25)"}
    rows:
      items: {like: acreage.items, cells: {crop: {is: output.items.crop}}}
      total: {label: ALL GRAINS, is: sum(items), cells: {crop: {is: [sum(items), output.total.crop]}}}
    columns:
      crop: {head: "Production, thous. bu.", decimals: 1}
      value: {head: "Value, thous. dollars", draw: "crop * dollars * market * between(0.93, 1.07)"}
      price: {head: Dollars per bu., is: value / crop, decimals: 2}
      slice: {head: Pct. of value, is: "share(value, total.value)"}
    layouts: [[crop, value, price], [crop, value, price, slice]]
    picks: {top: "max(items, value)", dear: "max(items, price)", some: any(items)}
    comments:
      - "At the farm gate, the year's grain was worth ${total.value / 1000:1} million."
      - "The money crop was {top.lower}, good for ${top.value / 1000:1} million, or {share(top.value, total.value):0} percent of the value."
      - "Bushel for bushel, {dear.lower} paid best, at ${dear.price}."
      - "Growers valued their {some.crop:000} bushels of {some.lower} at ${some.value:000}."
      - "The crop grossed ${1000 * total.value / acreage.total.cut:0} per harvested acre."
      - "Without {top.lower}, the harvest would have been worth ${(total.value - top.value) / 1000:1} million."
      - "A bushel of {dear.lower} was worth ${dear.price - total.price} more than the all-grain figure."

  forecast:
    heading: [Revisions Since August, Forecast Versus Final]
    lead: ["The revision is the final estimate minus the August forecast.", "We forecast production in August. A plus sign means the crop beat that forecast."]
    stub: Thous. bu.
    rows:
      total: {label: ALL GRAINS, is: sum(items), cells: {final: {is: [sum(items), output.total.crop]}}}
      items: {like: acreage.items, cells: {final: {is: output.items.crop}}}
    columns:
      august: {head: August forecast, draw: "final * between(0.85, 1.15)", decimals: 1}
      final: {head: Final estimate, decimals: 1}
      moved: {head: Revision, is: final - august, decimals: 1, plus: true}
      ratio: {head: Final as pct. of forecast, is: "share(final, august)"}
    layouts: [[august, final, moved], [august, final, ratio], [august, final, moved, ratio]]
    picks: {beat: "max(items, ratio)", missed: "min(items, ratio)", some: any(items)}
    comments:
      - "Back in August, the outlook was for {total.august / 1000:2} million bushels."
      - "The harvest came in {growth(total.final, total.august)} percent {total.moved?over|under} the forecast."
      - text: "{beat.name} finished better than expected, by {beat.final - beat.august:000} bushels."
        when: beat.ratio > 102
      - text: "[Late heat|Lodging|A dry September] pulled {missed.lower} down from {missed.august:000} bushels to {missed.final:000}."
        when: missed.ratio < 98
      - "For {some.lower}, the books close at {some.final:000} bushels."
      - "The revision for all grains nets out to {total.moved?a gain|a cut} of {total.moved:000} bushels."
      - "Leaving out {some.lower}, the forecast was {total.august - some.august:000} bushels and the outcome {total.final - some.final:000}."

  water:
    heading: [Irrigated and Dryland Grain, Cropping Practice]
    lead: ["Harvested acres are split by practice. A field watered even once counts as irrigated.", "Every harvested acre is reported as either irrigated or dryland."]
    stub: Acres harvested
    exact: true
    given: {wells: "between(0.15, 0.5)"}
    rows:
      items: {like: acreage.items, cells: {both: {is: acreage.items.cut}}}
      total: {label: ALL GRAINS, is: sum(items), cells: {both: {is: [sum(items), acreage.total.cut]}}}
    columns:
      wet: {head: Irrigated, draw: "acreage.items.cut * wells * between(0.5, 1.5)"}
      dry: {head: Dryland, draw: acreage.items.cut - wet}
      both: {head: Both practices, is: wet + dry}
      slice: {head: Pct. irrigated, is: "share(wet, both)"}
    layouts: [[wet, dry, both], [both, wet, dry, slice]]
    picks: {thirsty: "max(items, slice)", most: "max(items, wet)", some: any(items)}
    comments:
      - "Pivots and ditches watered some {total.wet:-2} of the harvested acres."
      - "Rain alone had to do on {share(total.dry, total.both)} percent of the ground."
      - "No crop leaned on irrigation more than {thirsty.lower}, at {share(thirsty.wet, thirsty.both):0} percent of its acres."
      - "{most.name} took up {share(most.wet, total.wet)} percent of all irrigated grain land."
      - "For {some.lower}, the split was roughly {some.wet:-2} acres irrigated to {some.dry:-2} dryland."
      - "Dryland acreage {total.dry - total.wet?topped|fell short of} irrigated acreage by {total.dry - total.wet}."

  bins:
    heading: [Farm Supply and Disappearance, Grain Balance Sheet]
    lead: ["This balance sheet follows all the grain held on farms through each calendar year.", "Supply is the grain that farms carried in plus what they grew. Whatever did not disappear is carried out."]
    stub: Thous. bu.
    rows:
      opening: {label: Carry-in, cells: {last: {draw: "grown.last * between(0.35, 0.55)"}, now: {is: closing.last}}}
      grown: {label: Production, cells: {last: {draw: "grown.now * between(0.85, 1.15)"}, now: {is: output.total.crop}}}
      supply: {label: SUPPLY, is: opening + grown}
      sold: {label: Sold, draw: "supply * between(0.5, 0.6)"}
      fed: {label: "Fed, seeded or spoiled", draw: "supply * between(0.08, 0.15)"}
      used: {label: DISAPPEARANCE, is: sold + fed}
      closing: {label: Carry-out, is: forward(supply - used)}
    columns:
      last: {head: "Year {last_year}", decimals: 1}
      now: {head: "Year {year}", decimals: 1, last_year: last}
      moved: {head: "{year} minus {last_year}", is: now - last, decimals: 1, plus: true}
    comments:
      - "Farm bins held {closing.now / 1000:2} million bushels as {year} ended."
      - "Carry-in and the new crop made a supply of {supply.now / 1000:2} million bushels, {supply.moved?up|down} {growth(supply.now, supply.last)} percent."
      - "Sales took {share(sold.now, used.now)} percent of the {year} disappearance."
      - "Feed, seed and spoilage claimed {fed.now:000} bushels, after {fed.last:000} the year before."
      - "The {year} stocks-to-use ratio, carry-out over disappearance, stands at {share(closing.now, used.now)} percent."
      - "Growers marketed {sold.moved:000} {sold.moved?more|fewer} bushels than in {last_year}."

  deliveries:
    heading: [Deliveries to Elevators, Harvest-Time Receipts]
    lead: ["These buyers told us what they took in during harvest. Dockage and shrink come off the scale weight to give the bushels paid for.", "Grain is weighed on arrival, and then docked for moisture and foreign material. Only harvest-time loads are covered."]
    stub: Bushels
    exact: true
    rows:
      items: {each: elevators, count: [2, 7]}
      total: {label: ALL REPORTING BUYERS, is: sum(items)}
    columns:
      gross: {head: Over the scale, draw: "between(0.5, 1.8)", adds_to: "output.total.crop * between(100, 180)"}
      docked: {head: Dockage and shrink, draw: "gross * between(0.015, 0.055)"}
      net: {head: Paid for, is: gross - docked}
      rate: {head: Pct. docked, is: "share(docked, gross)", decimals: 2}
    layouts: [[gross, docked, net], [gross, docked, net, rate]]
    picks: {top: "max(items, gross)", strict: "max(items, rate)", some: any(items)}
    comments:
      - "Trucks hauled some {total.gross:-3} bushels across these scales."
      - "Growers gave up {total.docked} bushels to dockage and shrink, which is {share(total.docked, total.gross):1} percent of what they delivered."
      - "Lines were longest at {top.name}, which weighed in about {top.gross:-3} bushels."
      - "{strict.name} docked hardest, at {strict.rate} percent."
      - "Checks from {some.name} covered {some.net} bushels."
      - "Settlement sheets show {total.net} bushels paid for in all."
      - "Away from {top.name}, {total.gross - top.gross} bushels were weighed and {total.docked - top.docked} docked."

  hay:
    heading: [Hay, Hay Production by Cutting]
    lead: ["Hay is reported in tons, as baled.", "Growers reported these tons of hay for the {year} season."]
    stub: Tons
    exact: true
    rows:
      items: {each: forages, count: [2, 6]}
      wild:
        cells: {first: {draw: "size * between(900, 2400)"}, later: {draw: "size * between(200, 600)"}}
        note:
          - "† Wild hay has no line of its own, but is in this one: {wild.first} tons from the first cutting and {wild.later} from later ones, or {wild.season} for the season."
      total: {label: ALL HAY†, is: sum(items) + wild}
    columns:
      first: {head: First cutting, draw: "size * weight * between(0.6, 1.4)"}
      later: {head: Later cuttings, draw: "first * between(0.6, 1.5)"}
      season: {head: Season, is: first + later}
    picks: {top: "max(items, season)", some: any(items)}
    comments:
      - "Balers put up around {total.season:-2} tons of hay."
      - "Tame hay, meaning all but the wild, came to {total.season - wild.season} tons."
      - "The first cutting furnished {share(total.first, total.season)} percent of the season's tonnage."
      - "{top.name} led the way with {top.season} tons, {top.later} of them from later cuttings."
      - "Stands of {some.lower} gave {some.first} tons the first time over."
      - "Wild hay was {share(wild.season, total.season)} percent of the county's hay crop."
      - "Growers baled {total.first - total.later} tons {total.first - total.later?more|less} in the first cutting than in all later ones."

  insurance:
    heading: [Crop Insurance, Premiums and Indemnities]
    lead: ["Farmers pay part of each premium and a subsidy pays the rest. The loss ratio is indemnities divided by the full premium.", "Policies in the sampled townships are shown. Dividing indemnities by the full premium, subsidy included, gives the loss ratio."]
    stub: Sampled township
    exact: true
    given: {storms: "between(0.5, 1.3)"}
    rows:
      items: {each: townships, count: [2, 8]}
      total: {label: WHOLE SAMPLE, is: sum(items)}
    columns:
      farmer: {head: Farmer-paid, draw: "size * between(28000, 80000)", before: "$"}
      subsidy: {head: Subsidy, draw: "farmer * between(1.3, 1.9)", before: "$"}
      premium: {head: Full premium, is: farmer + subsidy, before: "$"}
      claims: {head: Indemnities, draw: "premium * storms * between(0.5, 1.6)", before: "$"}
      ratio: {head: Loss ratio, is: claims / premium, decimals: 3}
    layouts: [[premium, claims, ratio], [farmer, subsidy, premium, claims, ratio]]
    picks: {hit: "max(items, ratio)", some: any(items)}
    comments:
      - "Adjusters approved about ${total.claims:-3} in indemnities."
      - "For each dollar of full premium, insurers paid out ${total.claims / total.premium:2}."
      - "{hit.name} had the highest loss ratio, collecting ${hit.claims} on premiums of ${hit.premium}."
      - "The subsidy picked up {share(total.subsidy, total.premium)} percent of the tab."
      - "Indemnities {total.claims - total.premium?overshot|stayed under} full premiums by ${total.claims - total.premium}."
      - "Coverage in {some.name} carried a full premium of about ${some.premium:-2}."

  response:
    heading: [Survey Response, Who Answered]
    lead: ["Each operation on our list got one questionnaire, and is counted in one group only.", "Operations could answer by mail or by phone. The response rate is answers as a percent of those contacted."]
    stub: Operations
    exact: true
    rows:
      items: {each: farm_sizes, count: [2, 5]}
      total: {label: ALL OPERATIONS, is: sum(items)}
    columns:
      asked: {head: Contacted, draw: "weight * between(0.7, 1.4)", adds_to: "600 + size * between(500, 700)"}
      answered: {head: Answered, draw: "asked * between(0.48, 0.72)"}
      silent: {head: No answer, is: asked - answered}
      rate: {head: "Response rate, pct.", is: "share(answered, asked)"}
    layouts: [[asked, answered, silent], [asked, answered, rate], [asked, answered, silent, rate]]
    picks: {keen: "max(items, rate)", shy: "min(items, rate)", some: any(items)}
    comments:
      - "These estimates rest on {total.answered} completed reports."
      - "We reached out to {total.asked} operations, and {share(total.answered, total.asked):0} percent responded."
      - "{keen.name} cooperated best, at {share(keen.answered, keen.asked):0} percent."
      - "{shy.name} were the hardest to hear from: {shy.answered} answers out of {shy.asked}."
      - "Figures had to be imputed for the {total.asked - total.answered} operations that never replied."
      - "{some.name} sent {share(some.answered, total.answered)} percent of the reports in hand."
      - "Setting aside {keen.lower}, we contacted {total.asked - keen.asked} operations and heard from {total.answered - keen.answered}."

overviews:
  ground:
    heading: ["Grain Acreage, {Part} Estimates"]
    lead: ["All grains are combined for each {part}.", "Planted and harvested area for the {number_of_parts} {parts} follows."]
    stub: "{Part}"
    exact: true
    rows:
      items: {each: parts}
      total: {label: COMBINED, is: sum(items)}
    columns:
      sown: {head: Acres planted, from: acreage.total.sown}
      cut: {head: Acres harvested, from: acreage.total.cut}
      lost: {head: Acres not harvested, is: sown - cut}
      kept: {head: Pct. harvested, is: "share(cut, sown)"}
    layouts: [[sown, cut, lost], [sown, cut, kept], [sown, cut, lost, kept]]
    picks: {top: "max(items, sown)", hurt: "min(items, kept)"}
    comments:
      - "Drills and planters went over about {total.sown:-3} acres."
      - "{top.name} had the most ground in grain, roughly {top.sown:-3} acres."
      - "{hurt.name} brought in only {share(hurt.cut, hurt.sown):0} percent of the acres it planted."
      - "Across these {parts}, about {total.sown - total.cut:-2} acres went unharvested and {total.cut:-3} were cut."
  bushels:
    heading: ["Grain Production, {Part} Estimates"]
    lead: ["Yield is production divided by acres harvested, and depends on the mix of crops as well as the season.", "Bushels of all grains are added together, so a {part} with more corn will tend to show a higher yield."]
    stub: "{Part}"
    rows:
      total: {label: COMBINED, is: sum(items)}
      items: {each: parts}
    columns:
      cut: {head: Acres harvested, from: output.total.cut, exact: true}
      crop: {head: "Production, thous. bu.", from: output.total.crop, decimals: 1}
      per_acre: {head: "Yield, bu. per acre", is: 1000 * crop / cut, decimals: 1}
      slice: {head: Pct. of production, is: "share(crop, total.crop)"}
    layouts: [[cut, crop, per_acre], [cut, crop, per_acre, slice]]
    picks: {top: "max(items, crop)", lush: "max(items, per_acre)"}
    comments:
      - "Combined production is pegged at {total.crop / 1000:1} million bushels."
      - "{top.name} binned {top.crop / 1000:1} million bushels, {share(top.crop, total.crop):0} percent of the crop."
      - "Yield honors go to {lush.name}, with {lush.per_acre} bushels an acre."
      - "Taken as one big field, the {parts} made about {1000 * total.crop / total.cut:0} bushels to the acre."
  bales:
    heading: ["Hay, {Part} Estimates"]
    lead: ["Tame and wild hay are both included.", "Tonnage is as baled, and takes in wild hay."]
    stub: Tons
    exact: true
    rows:
      # Its `from` takes the place of this formula, so that the column's own is a relation too.
      items: {each: parts, cells: {season: {is: first + later}}}
      total: {label: COMBINED, is: sum(items)}
    columns:
      first: {head: First cutting, from: hay.total.first}
      later: {head: Later cuttings, from: hay.total.later}
      season: {head: Season, from: hay.total.season, is: first + later}
    picks: {top: "max(items, season)", some: any(items)}
    comments:
      - "The hay crop weighed in near {total.season:-3} tons."
      - "{top.name} stacked the most, {top.season} tons."
      - "Regrowth after the first cutting supplied {share(total.later, total.season)} percent of the tonnage."
      - "{some.name} baled {some.first} tons on the first pass and {some.later} afterward."
