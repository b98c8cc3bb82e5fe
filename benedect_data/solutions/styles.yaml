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
      same: "which squares with {stated}"
      near: "which is close to {stated}"
      differs: "which clashes with {stated}"
      "true": "so the claim holds"
      "false": "so the claim fails"
  steps:
    shows_steps: true
    lines:
    - "{n}. {unit}{Topic}.\nWorking: {working}.\n{verdict}."
    verdicts:
      same: "That agrees with the stated {stated}"
      near: "Rounding explains the gap to {stated}"
      differs: "That differs from the stated {stated}"
      "true": "So the claim holds"
      "false": "So the claim fails"
  table:
    head: "| # | What is checked | Working | Result |\n| --- | --- | --- | --- |\n"
    lines:
    - "| {n} | {unit}{Topic} | {working} | {verdict} |"
    verdicts:
      same: "agrees with {stated}"
      near: "is close to {stated}"
      differs: "differs from {stated}"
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
  - "Thus {number} is at odds with the rest."

  all_hold:
  - "Every check holds. For one, I got {got} where the passage has {stated}. There is thus nothing that needs mending."
  - "The related figures all agree, as my result of {got} does with the stated {stated}. So I am left with nothing to report."
  change_the_result:
  - "The text cannot show which figure of the failed check is at fault. Trusting the others, I correct the result."
  - "One check fails, and any of its figures could be to blame. If the others are right, the stated result has to change."

  holds_backwards:
  - "Every check holds. As a last test, I work back to {stated} from its related figures: {working}. That confirms the {stated}, so nothing needs mending."
  - "The related figures all agree. To be sure, I also work back to {stated} from the others: {working}. This fits the {stated}, so I have nothing to report."
  change_another:
  - "The text cannot show which figure of the failed check is at fault. What I got is impossible, so I correct another figure instead: {working}."
  - "One check fails, and any of its figures could be to blame. What I got cannot be its result, so I work back to another figure instead: {working}."

  bounds_hold:
  - "Every check holds. A comparison does not pin down a figure such as {stated}, but {stated} is on the right side of its bound, so I will let it stand."
  - "The related figures all agree. Where they are only compared, as {stated} is, many values would fit, and {stated} is among them. So I have nothing to add."
  change_to_the_bound:
  - "The text cannot show which figure of the failed check is at fault. It only sets a bound, so I give one of them the nearest value that fits."
  - "One comparison fails. Any of its figures could be to blame, and many values would mend it. I pick one figure, and change it as little as possible."

  document_holds:
  - "Every check holds. As a last test, I look more closely at some of those figures."
  - "All these checks hold. To be certain, I work part of the document through again."
  document_fails:
  - "I now look for the fewest changes that mend the failed checks and break none of the others."
  - "The smallest change that mends what failed, and spoils none of the other checks, is as follows."
  figure_holds:
  - "The figure {stated} ({place}) is in {checks}, which passed. By check {proof}, {working}. So I get {got} against the stated {stated}, and it stands."
  figure_fails:
  - "The figure {stated} ({place}) is in {checks}, which failed. By check {proof}, {working}. I take that as its value."
  feeds:
  - " It also feeds into {followers}, and all is in order there."
  was_carried:
  - " It was carried into {followers}, so I name only the source."
