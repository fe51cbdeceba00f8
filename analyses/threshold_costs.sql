-- What each var cost in its dataset's last build: the drops of the reasons whose explanation names
-- it. `threshold_sweep` shows what other values would cost.
with

vars as (
    select dataset, unnest(json_keys(vars)) as var, vars ->> var as value
    from builds
)

select
    dataset,
    vars.var,
    vars.value,
    reason,
    stage,
    funnel.grain,
    coalesce(counts.dropped, 0) as dropped,
    round(100 * counts.dropped / funnel.entered, 1) as percent
from drop_reasons as reasons
inner join vars using (dataset)
left join drop_counts as counts using (dataset, reason)
left join funnel using (dataset, stage)
where contains(vars.var, '_') and regexp_matches(reasons.explanation, '\b' || vars.var || '\b')
order by dataset, dropped desc, vars.var, reason;
