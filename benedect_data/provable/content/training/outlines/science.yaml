title: "The {name} Sky Patrol: technical report on the first observing season"
introductions:
- "Abstract. The {name} Sky Patrol is a network of small robotic telescopes that monitors the night sky for variable and moving sources. Its members are existing observatories, each refurbished under local management. The sites, their commissioning, the observations and the data processing are described in turn, followed by an evaluation. Because the hardware is heterogeneous, all quantities are reported per site, and none has been pooled."
- "This document is the technical record of the first season of the {name} Sky Patrol, edited for the consortium by {person}. The Patrol links older observatories that have been converted to unattended operation in order to search for objects that change or move. Instruments, schedules and software differ between members. A value quoted for one observatory therefore implies nothing about any other."
unit: "{town} Observatory"
part: "{direction} sector"
conclusions:
- "The first season demonstrates that aging telescopes can be returned to productive use at modest cost. Cross-calibration between sites has not yet been attempted and is deferred to a later paper."
- "Calibrated images and catalogs will be released once the proprietary period has elapsed. The consortium is indebted to the technicians who drove up unlit roads whenever a robot asked for help."
chapters:
  sites:
    heading: Sites and hardware
    introductions:
    - "Sites were admitted on the basis of sky darkness, road access and the condition of the existing dome."
    - "No attempt was made to standardize equipment. The configuration of each member is summarized below."
    leads:
    - "{unit} occupies [a basalt ridge|a dry plateau|an isolated summit]."
    - "The site scientist for {unit} is {someone}."
    - "{unit} is equipped with a reflector on [a fork|an equatorial|an altazimuth] mount."
    - "Access to {unit} is by [an unpaved track|a forestry road|cable car]."
    - "At {unit}, the prevailing wind is [westerly|northerly|southeasterly]."
    - "{unit} was originally established for [teaching|timekeeping|star cataloging]."
    - "The horizon at {unit} is largely unobstructed."
    asides:
    - - "The nearest village has agreed to shield its street lighting."
      - "The dome rotates on wheels salvaged from a mine railway."
      - "A fence was found necessary to keep sheep from rubbing against the pier."
      - "The building is a protected monument, and no external alteration was permitted."
      - "A seismometer belonging to another institute shares the basement."
    - - "The elevation is {1100..2900 by 10} m."
      - "The dome floor lies {1100..2900 by 10} m above sea level."
      - "Satellite positioning gives an altitude of {1100..2900 by 10} m."
  commissioning:
    heading: Commissioning
    introductions:
    - "Each system was required to pass a series of acceptance tests before unattended operation was authorized."
    - "Refurbishment was followed by an engineering period, during which no survey data were taken."
    leads:
    - "Acceptance tests at {unit} were supervised by {someone}."
    - "Commissioning of {unit} proceeded [without major incident|more slowly than planned|in stages]."
    - "At {unit}, the optics were realigned with [a laser|an autocollimator|defocused star images]."
    - "The control system of {unit} was replaced in its entirety."
    - "First light at {unit} was obtained on [a globular cluster|a planetary nebula|a bright double star]."
    - "An engineering team was dispatched to {unit}."
    - "The standard checklist was applied at {unit}."
    asides:
    - - "A persistent light leak was traced to the indicator lamp of a dehumidifier."
      - "The rain sensor was initially wired in reverse, fortunately during dry weather."
      - "A wasp nest had to be removed from the focuser."
      - "Periodic image motion ceased when a refrigerator was moved off the pier."
      - "The original drawings proved to show a mirror image of the mount."
      - "One cable was found to be connected to nothing at either end."
    - - "On a rain alarm, the dome closes in {25..110} s."
      - "Emergency closure of the dome was timed at {25..110} s."
      - "A simulated rain alarm resulted in full closure after {25..110} s."
  observing:
    heading: Observations
    introductions:
    - "Targets were selected automatically, subject to constraints on altitude and distance from the Moon."
    - "Routine operation is described here. Human intervention was limited to faults and maintenance."
    leads:
    - "{unit} was assigned fields [near the ecliptic|in the galactic plane|at high galactic latitude]."
    - "Remote supervision of {unit} was provided by {someone}."
    - "Observations at {unit} were made [without a filter|in a red passband|in a green passband]."
    - "The scheduler at {unit} operated as designed."
    - "Conditions at {unit} were logged by an all-sky camera."
    - "At {unit}, twilight was reserved for calibration."
    - "The season at {unit} is considered representative."
    asides:
    - - "An owl repeatedly perched on the cloud sensor and was recorded as overcast."
      - "Smoke from distant wildfires reddened the standard stars for a time."
      - "A bright fireball was captured by chance and reported to the meteor network."
      - "An unexplained glow on the horizon was identified as a greenhouse."
      - "Satellite trails were a growing nuisance toward dawn."
    - - "Median relative humidity at night was {22..68}%."
      - "Nighttime humidity had a median of {22..68}%."
      - "The hygrometer indicated a nighttime median of {22..68}%."
  processing:
    heading: Data processing
    introductions:
    - "Raw images were corrected for instrumental signatures and compared with a reference image of the same field."
    - "Reduction was carried out locally, with software maintained by each member."
    leads:
    - "The pipeline for {unit} is maintained by {someone}."
    - "Data from {unit} were reduced [each morning|in weekly batches|as they arrived]."
    - "For {unit}, brightness was measured by [aperture photometry|profile fitting]."
    - "All output from {unit} is mirrored off site."
    - "Processing for {unit} required little manual attention."
    - "The software used at {unit} is under version control."
    - "Quality flags were attached to every product from {unit}."
    asides:
    - - "A recurring candidate was eventually attributed to a defective pixel."
      - "Timestamps had to be corrected after a computer adopted daylight saving time."
      - "A faint ring in the flat fields is caused by a grain of pollen."
      - "Ghost images of bright stars were masked by hand."
      - "A sign error in the coordinate conversion was caught by a student."
    - - "Positions are accurate to {0.11..0.48} arcsec."
      - "The astrometric scatter is {0.11..0.48} arcsec."
      - "Residuals against reference stars amount to {0.11..0.48} arcsec."
  evaluation:
    heading: Evaluation
    introductions:
    - "An external panel examined each member at the close of the season. Its principal findings follow."
    - "Performance indicators and miscellaneous findings are collected in this section."
    leads:
    - "{unit} is recommended for continued operation."
    - "The panel's rapporteur for {unit} was {someone}."
    - "Documentation at {unit} was judged [adequate|exemplary|in need of revision]."
    - "No safety concerns were raised at {unit}."
    - "An upgrade of the [filter wheel|guider|weather mast] is proposed for {unit}."
    - "The review of {unit} was conducted [on site|by videoconference]."
    - "{unit} met the conditions of membership."
    asides:
    - - "Dependence on a single retired technician was identified as a risk."
      - "A planned ski resort may degrade the sky background."
      - "Spare drive electronics are no longer manufactured."
      - "Local schools have asked for a share of bright time."
      - "A doctoral thesis based on the data is in preparation."
statements:
- relation: thousandfold
  ranges: {small: 1150..9400 by 10}
  templates:
    sites:
    - "The telescope at {unit} has a moving mass of {small} kg."
    - "The moving mass of the telescope is {small} kg."
    - "Tube, optics and counterweights give the telescope a moving mass of {small} kg."
    evaluation:
    - "The bearings at {unit} were deemed sufficient for the moving mass of {large} metric tons."
    - "Wear on the drives is consistent with the telescope's moving mass ({large} metric tons)."
    - "Given a moving mass of {large} metric tons, faster slewing is not advised."
- relation: years_less_two_breaks
  ranges: {start: 1922..1956, end: 1984..2003, a: 2..12, b: 3..11}
  templates:
    sites:
    - "Photographic plates were exposed at {unit} from {start} until {end}, with two interruptions."
    - "The site holds a plate archive that begins in {start}, ends in {end} and contains two gaps."
    - "A photographic program, twice suspended, was started in {start} and terminated in {end}."
    processing:
    - "Scanning of the plates from {unit} confirmed gaps of {a} and {b} years."
    - "The historical plates were digitized; the first gap in the series spans {a} years and the second {b} years."
    - "Light curves from the old plates are interrupted once for {a} years and once for {b} years."
    evaluation:
    - "With both gaps excluded, the plates from {unit} cover {years} years."
    - "The plate archive is valued for its {years} years of coverage, net of the gaps."
    - "After subtraction of the two gaps, the photographic record amounts to {years} years."
- relation: sum_in_thousands
  ranges: {a: 620..7800 by 10, b: 340..4900 by 10}
  templates:
    sites:
    - "The fiber link to {unit} consists of a buried section, {a} m long, and an overhead section."
    - "Of the two sections of the fiber link, the buried one measures {a} m."
    - "Data leave by a fiber link that runs underground for {a} m and overhead for the rest of its length."
    commissioning:
    - "The overhead section of the fiber link at {unit} ({b} m) was restrung."
    - "Signal loss was measured along the {b} m of the fiber link that run overhead."
    - "New poles were set for the entire overhead section of the fiber link, a distance of {b} m."
    processing:
    - "At {unit}, no transmission errors arose on the fiber link, whose total length is {large} km."
    - "Images traverse the full {large} km of the fiber link before being processed."
    - "Transfer over the fiber link, {large} km from end to end, adds negligible delay."
- relation: percent_of
  ranges: {whole: 48000..390000 by 100, pct: 12..68}
  templates:
    sites:
    - "By agreement, the host university bears {pct}% of the cost of refurbishing {unit}."
    - "Exactly {pct}% of the refurbishment cost is charged to the host university."
    - "The host university's share of the refurbishment cost is fixed at {pct}%."
    commissioning:
    - "Refurbishment of {unit} was completed at a cost of €{whole}."
    - "The final cost of the refurbishment was €{whole}."
    - "Expenditure on the refurbishment totaled €{whole}."
    evaluation:
    - "The host university has paid its full share of the refurbishment of {unit}, €{part}."
    - "Receipt of the host university's entire share of the refurbishment (€{part}) was confirmed."
    - "The host university's obligation for the refurbishment, €{part}, has been discharged."
- relation: rise_or_fall
  ranges: {old: 5.2..16.0, new: 0.6..1.35 of old}
  templates:
    sites:
    - "With its original controller, the camera at {unit} had a read noise of {old} electrons."
    - "Read noise under the camera's original controller was {old} electrons."
    - "The camera was supplied with a controller that gave a read noise of {old} electrons."
    commissioning:
    - "Installation of a faster controller at {unit} <raised|lowered> the read noise to {new} electrons."
    - "After the controller was exchanged, read noise was <higher|lower>, at {new} electrons."
    - "A replacement controller yielded a read noise of {new} electrons, <a deterioration|an improvement> on the original."
- relation: sum_against_limit
  ranges: {limit: 1200..4800 by 50, a: by 1, b: by 1}
  templates:
    sites:
    - "The backup power supply at {unit} is rated for {limit} W."
    - "Backup power is available up to a load of {limit} W."
    - "A battery system with a rating of {limit} W provides backup power."
    commissioning:
    - "The dome motor at {unit} was found to draw {a} W."
    - "A load of {a} W was measured for the dome motor."
    - "In operation, the dome motor requires {a} W."
    evaluation:
    - "Since the mount at {unit} draws {b} W, running it together with the dome motor <exceeds|stays within> the backup rating."
    - "The mount (drawing {b} W) and the dome motor <cannot|can> be run simultaneously within the rating of the backup supply."
    - "When the mount's {b} W is added to the load of the dome motor, the sum lies <above|below> the backup rating."
- relation: days_between
  ranges: {start: 2..12, end: 14..28}
  templates:
    commissioning:
    - "The primary mirror of {unit} was removed for recoating on March {start}."
    - "On March {start}, the primary mirror was taken out to be recoated."
    - "Recoating required removal of the primary mirror, which took place on March {start}."
    observing:
    - "Observing at {unit} could begin only after the mirror was reinstalled on March {end}."
    - "The recoated mirror was reinstalled on March {end}, ahead of the first survey night."
    - "All survey images postdate the reinstallation of the mirror on March {end}."
    evaluation:
    - "The interval between removal and reinstallation of the mirror at {unit} was {days} days."
    - "The mirror was back in the telescope {days} days after its removal, which is considered acceptable."
    - "Future recoatings should be planned on the basis of this one, in which reinstallation followed removal by {days} days."
- relation: doubling
  ranges: {start: 12..95, n: 4..9}
  templates:
    commissioning:
    - "The linearity test at {unit} began with an exposure of {start} ms, which was then doubled {n} times."
    - "To test linearity, an initial exposure of {start} ms was doubled {n} times in succession."
    - "Detector linearity was examined by {n} successive doublings of the exposure, starting from {start} ms."
    processing:
    - "No correction is applied at {unit}, as the response was linear up to the test's last exposure of {end} ms."
    - "The final exposure of the linearity test ({end} ms) defines the upper end of the calibration curve."
    - "A small correction was derived from the longest exposure in the linearity test, {end} ms."
- relation: two_products
  ranges: {m: 20..95, a: 30..120 by 5, n: 11..48, b: 150..600 by 10}
  templates:
    commissioning:
    - "The dark library for {unit} comprises {m} short and {n} long exposures."
    - "A library of dark frames was acquired, consisting of {m} short exposures and {n} long ones."
    - "With the shutter closed, {n} long and {m} short exposures were recorded to form the dark library."
    processing:
    - "In the dark library of {unit}, each short exposure lasts {a} s and each long one {b} s."
    - "Thermal signal is interpolated between the library's short darks ({a} s each) and its long darks ({b} s each)."
    - "The pipeline scales the library's dark frames, of {b} s each if long and {a} s each if short."
    evaluation:
    - "The summed exposure of the dark library at {unit}, {total} s, was found sufficient."
    - "Exposure times in the dark library sum to {total} s; an extension is suggested."
    - "The dark library represents a cumulative exposure of {total} s."
- relation: product
  ranges: {n: 42..380, each: 11..36}
  templates:
    commissioning:
    - "The pointing model for {unit} is based on {n} stars."
    - "A grid of {n} stars was used to construct the pointing model."
    - "For the pointing model, {n} stars were selected across the sky."
    observing:
    - "Over the season, {unit} measured each of its pointing stars {each} times."
    - "Every star of the pointing model was measured on exactly {each} occasions."
    - "The schedule provided {each} measurements of each pointing star, all of which were obtained."
    processing:
    - "All {total} measurements of pointing stars from {unit} entered the fit."
    - "The complete set of pointing-star measurements (N = {total}) was fitted by least squares."
    - "The pointing solution uses every measurement of the pointing stars, {total} in total."
- relation: within_range
  ranges: {mid: 1.10..2.60, low: 0.7..0.92 of mid, high: 1.08..1.4 of mid}
  templates:
    observing:
    - "Monthly values of the seeing at {unit} ranged from {low} to {high} arcsec."
    - "Seeing was {low} arcsec in the best month and {high} arcsec in the worst."
    - "Across the season, the monthly seeing had a maximum of {high} and a minimum of {low} arcsec."
    evaluation:
    - "The median of the monthly seeing values at {unit} is {mid} arcsec."
    - "For planning purposes, the season's median monthly seeing of {mid} arcsec is adopted."
    - "In the final month of the season, the seeing was {mid} arcsec."
- relation: percentages_of_a_whole
  ranges: {a: 48.0..76.0, b: 14.0..38.0, c: 2.0..19.0}
  templates:
    observing:
    - "Weather accounted for the loss of {b}% of the scheduled time at {unit}."
    - "Of the scheduled time, {b}% was lost to weather."
    - "Cloud, wind and humidity together removed {b}% of the scheduled time."
    processing:
    - "The logs from {unit} show that {a}% of the scheduled time was spent observing."
    - "Time spent observing, as reconstructed from the logs, was {a}% of that scheduled."
    - "Analysis of the logs assigns {a}% of the scheduled time to observing."
    evaluation:
    - "Scheduled time at {unit} that was neither used for observing nor lost to weather, {c}% of the total, is attributed to faults."
    - "Technical faults, the only cause of lost time other than weather, consumed {c}% of the schedule."
    - "Apart from observing and weather, the schedule contains only technical downtime, at {c}%."
- relation: remainder
  ranges: {start: 14000..96000, gone: 0.02..0.2 of start}
  templates:
    observing:
    - "{unit} acquired {start} survey images."
    - "The season yielded {start} survey images before quality control."
    - "Survey images, good and bad, numbered {start}."
    processing:
    - "Quality control rejected {gone} of the survey images from {unit}."
    - "A total of {gone} survey images failed quality control and were discarded."
    - "Trailing, cloud and other defects led to the rejection of {gone} survey images."
    evaluation:
    - "All {left} survey images from {unit} that passed quality control have been archived."
    - "The archive holds every survey image that was not rejected (N = {left})."
    - "After quality control, {left} survey images remain available for analysis."
- relation: millions
  ranges: {full: 1200000..88000000}
  templates:
    processing:
    - "The source catalog of {unit} contains {full} entries."
    - "Source extraction produced a catalog with {full} entries."
    - "Detections were merged into a final catalog of {full} sources."
    evaluation:
    - "The catalog from {unit}, with {millions} million sources, is ready for release."
    - "Queries on the full catalog ({millions} million sources) were acceptably fast."
    - "The principal product of the season is the catalog of {millions} million sources."
- relation: percentage
  ranges: {whole: 1500..24000 by 50, part: 0.62..0.97 of whole by 1}
  templates:
    commissioning:
    - "A test set containing {whole} artificial stars was prepared for {unit}."
    - "For a later test of completeness, {whole} artificial stars were inserted into engineering images."
    - "Engineering images were seeded with {whole} artificial stars."
    processing:
    - "The pipeline at {unit} recovered {part} of the artificial stars."
    - "Of the artificial stars, {part} were detected."
    - "A blind search for the artificial stars returned {part} of them."
    evaluation:
    - "The recovery rate for artificial stars at {unit} was {pct}%."
    - "Completeness, defined as the fraction of artificial stars recovered, is {pct}%."
    - "Detection of {pct}% of the artificial stars was regarded as satisfactory."
- relation: share_remaining
  ranges: {whole: 380..7400, gone: 0.7..0.97 of whole}
  templates:
    observing:
    - "{unit} registered {whole} distinct moving objects."
    - "Repeated visits to the same fields revealed {whole} distinct moving objects."
    - "The number of distinct moving objects encountered was {whole}."
    processing:
    - "Among the moving objects from {unit}, {gone} were matched to known orbits."
    - "Comparison with known orbits identified {gone} of the moving objects."
    - "Known orbits account for {gone} of the moving objects."
    evaluation:
    - "No known orbit matches {pct}% of the moving objects from {unit}."
    - "Follow-up is requested for the {pct}% of moving objects that match no known orbit."
    - "The unmatched fraction of moving objects is {pct}%."
- relation: average_of_sum
  ranges: {n: 85..190, a: 900..7400, b: 400..5200}
  templates:
    observing:
    - "Usable data were obtained at {unit} on {n} nights."
    - "The season included {n} usable nights."
    - "There were {n} nights on which usable data were taken."
    processing:
    - "Computing for {unit} consisted of {a} core-hours for calibration and {b} for source detection."
    - "The pipeline's two stages consumed {a} and {b} core-hours, respectively, over the season."
    - "Calibration required {a} core-hours over the season, and all later steps a further {b}."
    evaluation:
    - "The total computing cost at {unit} corresponds to {each} core-hours per usable night."
    - "Averaged over the usable nights, the whole pipeline needed {each} core-hours per night."
    - "Per usable night, total computing demand was {each} core-hours."
