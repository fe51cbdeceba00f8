-- One row per negative that pass 2 left, put to pass 3. The local judge leaves it empty.
{{ item_next_queue(ref('item_queue_2'), ref('item_verdicts_2')) }}
