-- One row per negative that pass 1 left, put to pass 2. The local judge leaves it empty.
{{ item_next_queue(ref('item_pass_1_queue'), ref('item_pass_1_verdicts')) }}
