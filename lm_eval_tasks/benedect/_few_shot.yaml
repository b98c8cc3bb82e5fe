# Written by scripts/generate_tasks.py.
include: _base.yaml
tag:
- benedect
- benedect_fewshot
num_fewshot: 10
fewshot_config:
  sampler: first_n
  samples:
  - number: '9'
    passage: Spiders have 9 limbs.
    is_error: true
    reason: Spiders have 8 limbs.
  - number: '8'
    passage: Spiders have 8 limbs.
    is_error: false
    reason: Spiders have 8 limbs.
  - number: '-3.6'
    passage: Mike's height is -3.6 meters.
    is_error: true
    reason: The number representing the height must be a positive number.
  - number: '30.6'
    passage: Mike's height is 30.6 meters.
    is_error: true
    reason: 30.6 meters is too large for human height.
  - number: '1.8'
    passage: Mike's height is 1.8 meters.
    is_error: false
    reason: 1.8 meters is appropriate for human height.
  - number: 2,000
    passage: The movie I saw yesterday was 2,000 hours long.
    is_error: true
    reason: 2,000 hours is too long for the length of a movie.
  - number: '8'
    passage: We split the dataset into 8:1:2.
    is_error: true
    reason: 8+1+2=11, but the sum of the ratios should be 10.
  - number: '7'
    passage: We split the dataset into 7:1:2.
    is_error: false
    reason: 7+1+2=10, which is a fine as a sum of ratios.
  - number: '1691'
    passage: Wolfgang Amadeus Mozart (1756-1691) is great.
    is_error: true
    reason: The year of death must be later than the year of birth.
  - number: '1791'
    passage: Wolfgang Amadeus Mozart (1756-1791) is great.
    is_error: false
    reason: Wolfgang Amadeus Mozart died in 1791.
