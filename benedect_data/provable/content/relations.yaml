# By family, the relations that stories and outlines can use.
#
# claim       `result = expression`, or a comparison
# opposite    the claim that goes with the second words of a template's <rose|fell>
# quantities  what is true of each member in every story; a story adds its own ranges
# steps       how many relations a reader must chain, if more than one
# targets     the members that can be exchanged, if not all: a bound of a range cannot
# period      what an error in a year, a date or an hour is measured against

restatement:
  hundredfold:
    claim: large = small / 100
    quantities: {small: "", large: by 0.01 trim}
  thousandfold:
    claim: large = small / 1000
    quantities: {small: "", large: by 0.01 trim}
  millions:
    claim: millions = full / 1000000
    quantities: {full: "", millions: by 0.1 rounded}
  sixtieths:
    claim: total = 60 * large + small
    quantities: {large: count, small: 2..58, total: ""}
  weeks_in_days:
    claim: days = 7 * weeks
    quantities: {weeks: "", days: ""}
  days_in_hours:
    claim: hours = 24 * days
    quantities: {days: "", hours: ""}
  twelvefold:
    claim: small = 12 * large
    quantities: {large: "", small: by 1}
  feet_and_inches:
    claim: total = 12 * feet + inches
    quantities: {feet: count, inches: 2..11, total: ""}
  miles_in_kilometres:
    claim: km = 1.609344 * miles
    quantities: {miles: "", km: by 1 about}
  kilograms_in_pounds:
    claim: pounds = 2.20462 * kilograms
    quantities: {kilograms: "", pounds: by 1 about}
  one_in_so_many:
    claim: pct = 100 / n
    quantities: {n: "", pct: by 0.1 trim rounded}
  rounded_figure:
    claim: rough = exact
    quantities: {exact: count, rough: by 1 about}
  sum_in_thousands:
    steps: 2
    claim: large = (a + b) / 1000
    quantities: {a: "", b: "", large: by 0.1 rounded}
  product_in_thousands:
    steps: 2
    claim: large = n * each / 1000
    quantities: {n: count, each: count, large: by 0.01 trim}

order:
  within_range:
    claim: low < mid < high
    quantities: {mid: "", low: "", high: ""}
    targets: [mid]
  ranking:
    claim: first > second > third
    quantities: {second: "", first: "", third: ""}
    targets: [second]
  nested_groups:
    claim: outer >= middle >= inner
    quantities: {middle: count, outer: count, inner: count}
    targets: [middle]
  chronology:
    claim: start <= middle <= end
    quantities: {middle: year, start: year, end: year}
    targets: [middle]
    period: end - start
  rise_or_fall:
    claim: new > old
    opposite: new < old
    quantities: {old: "", new: ""}
  over_or_under:
    claim: value > limit
    opposite: value < limit
    quantities: {limit: "", value: ""}
  majority:
    claim: whole / 2 < part <= whole
    opposite: part < whole / 2
    quantities: {whole: count, part: 0.25..0.8 of whole count}
  sum_against_limit:
    steps: 2
    claim: a + b > limit
    opposite: a + b < limit
    quantities: {limit: "", a: 0.35..0.8 of limit, b: 0.2..0.55 of limit}
  product_against_limit:
    steps: 2
    claim: n * each > limit
    opposite: n * each < limit
    quantities: {n: count, each: "", limit: ""}
  higher_rate:
    steps: 3
    claim: a / m > b / n
    opposite: a / m < b / n
    quantities: {m: count, a: count, n: count, b: count}

sum:
  two_parts:
    claim: total = a + b
    quantities: {a: "", b: "", total: ""}
  three_parts:
    claim: total = a + b + c
    quantities: {a: "", b: "", c: "", total: ""}
  four_parts:
    claim: total = a + b + c + d
    quantities: {a: "", b: "", c: "", d: "", total: ""}
  remainder:
    claim: left = start - gone
    quantities: {start: "", gone: "", left: ""}
  gap:
    claim: gap = high - low
    quantities: {high: "", low: "", gap: ""}
  percentages_of_a_whole:
    claim: c = 100 - a - b
    quantities: {a: "", b: "", c: 4..60}
  running_balance:
    steps: 2
    claim: end = start + added - gone
    quantities: {start: "", added: "", gone: "", end: ""}
  points:
    steps: 2
    claim: points = 3 * wins + draws
    quantities: {wins: count, draws: count, points: count}
  mean_of_three:
    steps: 2
    claim: mean = (a + b + c) / 3
    quantities: {a: "", b: "", c: "", mean: by 0.1 rounded}
  two_products:
    steps: 3
    claim: total = m * a + n * b
    quantities: {m: count, a: count, n: count, b: count, total: count}

share:
  percentage:
    claim: pct = 100 * part / whole
    quantities: {whole: count, part: count, pct: by 0.1 rounded}
  percent_of:
    claim: part = whole * pct / 100
    quantities: {whole: count, pct: count, part: count}
  per_thousand:
    claim: rate = 1000 * part / whole
    quantities: {whole: count, part: count, rate: by 0.1 rounded}
  times_as_many:
    claim: times = large / small
    quantities: {small: "", large: "", times: by 0.1 rounded}
  a_third:
    claim: whole = 3 * part
    quantities: {part: "", whole: ""}
  three_quarters:
    claim: part = 3 * whole / 4
    quantities: {whole: "", part: ""}
  discount:
    steps: 2
    claim: paid = full * (100 - pct) / 100
    quantities: {full: count, pct: count, paid: count}
  surcharge:
    steps: 2
    claim: paid = net * (100 + pct) / 100
    quantities: {net: count, pct: count, paid: count}
  share_of_sum:
    steps: 2
    claim: pct = 100 * part / (part + rest)
    quantities: {part: count, rest: count, pct: by 0.1 rounded}
  share_remaining:
    steps: 2
    claim: pct = 100 * (whole - gone) / whole
    quantities: {whole: count, gone: count, pct: by 0.1 rounded}
  share_left_after_two:
    steps: 3
    claim: pct = 100 * (whole - (a + b)) / whole
    quantities: {whole: count, a: count, b: count, pct: by 0.1 rounded}

rate:
  product:
    claim: total = n * each
    quantities: {n: count, each: count, total: count}
  average:
    claim: each = total / n
    quantities: {n: count, total: count, each: by 0.1 rounded}
  speed:
    claim: speed = distance / time
    quantities: {time: "", distance: "", speed: by 0.1 rounded}
  area:
    claim: area = length * width
    quantities: {length: "", width: "", area: ""}
  percent_change:
    claim: pct = 100 * (new - old) / old
    opposite: pct = 100 * (old - new) / old
    quantities: {old: count, new: count, pct: 2..95 by 0.1 rounded}
  doubling:
    claim: end = start * 2 ** n
    quantities: {start: count, n: count, end: count}
  fee_and_rate:
    steps: 2
    claim: total = fee + n * each
    quantities: {fee: count, n: count, each: count, total: count}
  simple_interest:
    steps: 2
    claim: interest = principal * pct * years / 100
    quantities: {principal: count, pct: count, years: count, interest: count}
  compound_growth:
    steps: 2
    claim: end = start * (1 + pct / 100) ** years
    quantities: {start: count, pct: count, years: count, end: by 1 rounded}
  average_of_sum:
    steps: 2
    claim: each = (a + b) / n
    quantities: {n: count, a: count, b: count, each: by 0.1 rounded}
  net_of_sales:
    steps: 3
    claim: net = n * each - (a + b)
    quantities: {n: count, each: count, a: count, b: count, net: count}

duration:
  years_between:
    claim: years = end - start
    quantities: {start: year, end: year, years: ""}
    period: years
  age:
    claim: age = year - born
    quantities: {born: year, year: year, age: ""}
    period: age
  days_between:
    claim: days = end - start
    quantities: {start: 2..12 point, end: 13..28 point, days: 4..26}
    period: days
  hours_across_twelve:
    claim: hours = 12 - start + end
    quantities: {start: 6..11 point, end: 2..9 point, hours: ""}
    period: hours
  minutes_between:
    claim: minutes = end - start
    quantities: {start: point, end: point, minutes: ""}
    period: minutes
  # The template names a month of thirty days and the one after it.
  days_across_months:
    steps: 2
    claim: days = 30 - start + end
    quantities: {start: 3..28 point, end: 2..28 point, days: ""}
    period: days
  two_spells:
    steps: 2
    claim: end = start + a + b
    quantities: {start: year, a: "", b: "", end: year}
    period: a + b
  age_later:
    steps: 2
    claim: older = younger + end - start
    quantities: {start: year, end: year, younger: "", older: ""}
    period: end - start
  years_less_two_breaks:
    steps: 3
    claim: years = end - start - (a + b)
    quantities: {start: year, end: year, a: "", b: "", years: ""}
    period: years
