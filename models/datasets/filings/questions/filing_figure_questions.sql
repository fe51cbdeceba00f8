-- One row per figure that can be asked for.
with

figures as (select * from {{ ref('filing_figures') }})

select
    filing_key,
    'figure' as kind,
    'figure' as shape,
    name as topic,
    case when is_labelled then 'label' when slice != '' then 'slice' else place end as family,
    slice,
    chunk_key,
    qtrs,
    names,
    wordings,
    statement as source,
    [figure_key] as figure_keys,
    if(place = 'sentence', name, label) as printed_words
from figures
where is_kept
