models:
  - name: qa_evidence
    description: >
      One row per part that a unit plays for a question, or with no unit, per fault of the question.
