-- One row per negative that pass 2 left, put to pass 3. The local judge leaves it empty.
{{ item_next_queue(ref('item_pass_2_queue'), ref('item_pass_2_verdicts')) }}
