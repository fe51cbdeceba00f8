models:
  - name: qa_evidence
    description: >
      One row per question and unit that bears on its answer, with the unit's role: it is a gold, or
      it repeats the evidence and so cannot be a negative. A row with no unit says why the
      question's evidence cannot be used.
