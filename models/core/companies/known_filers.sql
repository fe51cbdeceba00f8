-- One row per way in which the inputs of this build know a filer: a name, a trade and a ticker.
-- It refers only to the inputs that are named, so that it leaves the others' tables as they are.
{#- Only the sample reaches this model with none of them named. #}
{%- set is_sample = not (var('dera') or var('tenk') or var('tenq')) %}
select
    cast(null as bigint) as cik,
    cast(null as varchar) as company,
    cast(null as integer) as sic,
    cast(null as varchar) as ticker
where false

{% if var('dera') or is_sample %}
    union
    select
        cik,
        name as company,
        sic,
        -- Filers name their XBRL after their ticker: aapl-20240928_htm.xml.
        regexp_extract(instance, '^([a-zA-Z]{1,5})-\d{8}', 1) as ticker
    from {{ ref('stg_dera__filings') }}
    where cik is not null
{% endif %}

{% if var('tenk') or var('tenq') or is_sample %}
    union
    select
        cik,
        company,
        sic,
        unnest(list_append(tickers, null)) as ticker
    from {{ ref('tenk_files') }}
    where cik is not null
    union
    select
        cik,
        name as company,
        sic,
        null as ticker
    from {{ ref('tenk_index') }}
    where cik is not null
{% endif %}
