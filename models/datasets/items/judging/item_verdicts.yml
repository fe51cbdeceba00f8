models:
  - name: item_pass_1_queue
    description: >
      One row per negative that is put to the first judge, which is pass 1 or the local judge.
  - name: item_pass_2_queue
    description: One row per negative that pass 1 left, put to pass 2.
  - name: item_pass_3_queue
    description: One row per negative that pass 2 left, put to pass 3.
  - name: item_panel_queue
    description: >
      One row per objection that the panel votes on: each of pass 3, and each of pass 1 whose row
      can still ship.
  - name: item_pass_1_verdicts
    description: >
      One row per verdict of pass 1 (does it answer?), or of the local judge in its place.
  - name: item_pass_2_verdicts
    description: >
      One row per verdict of pass 2: is a negative on the query's subject, and is the query vague?
  - name: item_pass_3_verdicts
    description: One row per verdict of pass 3, which reads one negative a call.
  - name: item_panel_verdicts
    description: One row per confirmer's vote on an objection, and one for the panel's decision.

  - name: item_verdicts
    description: >
      One row per verdict of any judge. A verdict on the row itself, such as that its query is
      vague, has the positive as its passage.
    data_tests:
      - unique_key:
          arguments: {columns: [positive_id, passage_id, role]}
    columns:
      - name: criterion
        description: What was asked, which is answers, same_subject, vague or (locally) similar.
      - name: verdict
        description: Whether the criterion is met, or null where `error` says why the call failed.
      - name: quote
        description: The span that pass 3 or a confirmer gave as its ground.
      - name: score
        description: The local judge's similarity.
      - name: calls
        description: 1 on the row that carries a call's tokens, whether paid now or cached.

unit_tests:
  - name: a_pass_sees_only_what_the_last_one_left
    model: item_pass_3_queue
    overrides:
      vars:
        items_min_negatives: 1
        items_same_item_negatives: 1
        items_lexical_margin: 0.1
        items_ship_judgement_calls: false
    given:
      - input: ref('item_pass_2_queue')
        format: csv
        rows: |
          positive_id,passage_id,is_same_item,margin
          1,7,true,0
          1,8,true,0
          1,9,true,0
          2,7,true,0
          3,7,true,0
          3,8,true,0.5
      - input: ref('item_pass_2_verdicts')
        format: csv
        rows: |
          positive_id,passage_id,criterion,verdict
          1,1,vague,false
          1,7,same_subject,false
          1,8,same_subject,true
          1,9,same_subject,
          2,2,vague,true
          2,7,same_subject,false
          3,3,vague,false
          3,7,same_subject,true
          3,8,same_subject,false
    expect:
      rows: [{positive_id: 1, passage_id: 7}]
