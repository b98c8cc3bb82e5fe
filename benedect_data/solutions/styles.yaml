# The words of a solution. What is said of a clean passage is as long as what is said of a wrong
# one, with the final answer counted. Nothing may hold "yes", "no", "Wrong:" or "Should be:",
# which a reader would take for that answer.

styles:
  prose:
    shows_steps: true
    joiner: " "
    lines:
    - "{unit}The text says that {topic}. Here {working}, {verdict}."
    - "{unit}We are told that {topic}. Now {working}, {verdict}."
    - "{unit}According to the passage, {topic}. I find that {working}, {verdict}."
    verdicts:
      same: "which is the stated {stated}"
      near: "which is near enough {stated}"
      differs: "which conflicts with {stated}"
      "true": "so the claim holds"
      "false": "so the claim fails"
  steps:
    shows_steps: true
    lines:
    - "{n}. {unit}{Topic}.\nWorking: {working}.\n{verdict}."
    verdicts:
      same: "That matches the stated {stated}"
      near: "That is {stated} but for rounding"
      differs: "That is not the stated {stated}"
      "true": "So the claim holds"
      "false": "So the claim fails"
  table:
    head: "| # | What is checked | Working | Result |\n| --- | --- | --- | --- |\n"
    lines:
    - "| {n} | {unit}{Topic} | {working} | {verdict} |"
    verdicts:
      same: "matches {stated}"
      near: "fits {stated}, rounded"
      differs: "clashes with {stated}"
      "true": "holds"
      "false": "fails"
  terse:
    lines:
    - "({n}) {unit}{working}; {verdict}"
    verdicts:
      same: "text {stated}: holds"
      near: "text {stated}: close"
      differs: "text {stated}: fails"
      "true": "holds"
      "false": "fails"

phrases:
  one_number:
  - "I check {number} against the figures that it is tied to."
  - "The passage gives other figures that bear on {number}."
  - "Other numbers in the passage let me test {number}."
  passage:
  - "I check each set of related numbers in turn."
  - "Let me test what the passage's figures say of each other."
  - "Some of these numbers are tied together, so I work through those."
  document:
  - "I check each figure that follows from others, section by section."
  - "Let me redo the document's sums in their order."
  - "I go through the document, and test every figure that others determine."
  only_some:
  - "There is room to write out only some of the checks."
  - "The checks are too many to show, so here is a part of them."

  number_fits:
  - "So {number} squares with the others."
  - "Thus {number} is in line with the rest."
  number_conflicts:
  - "So {number} clashes with the others."
  - "Thus {number} conflicts with the rest."

  all_hold:
  - "Every check holds, so I have nothing to correct. A number that is tied to nothing else cannot be tested, and I leave it as it is."
  - "The related figures all agree. If there are others, I cannot test them from the text, so I have nothing to report."
  change_the_result:
  - "The text cannot show which figure of the failed check is at fault. Taking the others as given, I correct the stated result."
  - "One check fails, and any of its figures could be to blame. If the others are right, the stated result has to change."

  holds_backwards:
  - "Every check holds, so I have nothing to correct. As a last test, I get {stated} back from the figures that it is tied to, and they bear it out: {working}."
  - "The related figures all agree, so I have nothing to report. To be sure, I also work back to {stated} from the rest, and it fits in with them: {working}."
  change_another:
  - "The text cannot show which figure of the failed check is at fault. As what I got will not do for a result, I change {stated} instead: {working}."
  - "One check fails, and any of its figures could be to blame. What I got cannot be its result, so I work back to {stated} from the rest: {working}."

  bounds_hold:
  - "Every check holds, so I have nothing to correct. A comparison only sets a bound, so a figure such as {stated} cannot be pinned down, but it is on the right side."
  - "The related figures all agree. Where they are only compared, as {stated} is, many values would fit, and the one in the text is among them."
  change_to_the_bound:
  - "The text cannot show which figure of the failed check is at fault, and it only sets a bound. If {stated} is the one, I give the nearest value that fits."
  - "One comparison fails. Any of its figures could be to blame, and many values would mend it. I change {stated} as little as possible."

  document_holds:
  - "Every check holds. As a last test, I take a closer look at some of what has passed."
  - "All of these checks hold. To be sure, I work part of the document out once more."
  document_fails:
  - "I now look for the fewest changes that mend the failed checks and break none of the others."
  - "The smallest change that mends what failed, and spoils none of the other checks, is this."
  figure_holds:
  - "The figure {stated} ({place}) is in {checks}, which passed. By check {proof}, {working}. That bears out what is printed, and so I leave the figure just as it stands."
  figure_fails:
  - "The figure {stated} ({place}) is in {checks}, which failed. By check {proof}, {working}. I take that as its value."
  feeds:
  - " It also feeds into {followers}, as the document intends."
  was_carried:
  - " It was carried into {followers}, so I name only the source."
