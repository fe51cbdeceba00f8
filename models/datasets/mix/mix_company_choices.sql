-- One row per company that a producer holds, with a flag for each rule that keeps it out.
with

held as ({{ of_producers('published', {'cik': 'bigint', 'split': 'varchar'}, 'companies') }}),

flagged as (
    select
        cik,
        -- A filing that gives no CIK could be a FinanceBench company's.
        cik is null as is_unknown,
        cik is not null and bool_or(split != 'train') as is_held_out,
        cik is not null and {{ is_benchmark_company('held.cik') }} as is_benchmark
    from held
    group by cik
)

select
    *,
    not(is_unknown or is_held_out or is_benchmark) as is_kept
from flagged
