-- One row per 10-K file, with its filer and a flag for each rule that can reject it.
with

documents as (select * from {{ ref('tenk_documents') }}),

downloads as (select * from {{ ref('tenk_downloads') }}),

identified as (
    select
        documents.source_file,
        documents.checksum,
        documents.landed_path,
        documents.section_count,
        documents.failure,
        documents.failure_detail,
        -- The text, not the bytes: a browser or a downloader rewrites the markup that it saves.
        {{ content_id(['text_checksum', 'cover.company', 'cover.year_end']) }} as filing_id,
        -- Downloaders name a filing's folder or file by its accession, and its filer's by CIK.
        nullif(regexp_extract(documents.source_file, '\d{10}-\d\d-\d{6}'), '') as path_adsh,
        try_cast(
            regexp_extract(documents.source_file, '(?:^|/)(\d{10})/10-K', 1) as bigint
        ) as path_cik,
        coalesce(header.adsh, downloads.adsh, path_adsh) as adsh,
        coalesce(inline_xbrl.cik, header.cik, downloads.cik, path_cik, cover.cik) as cik,
        coalesce(inline_xbrl.company, header.company, downloads.company, cover.company) as company,
        coalesce(
            inline_xbrl.fiscal_year,
            downloads.fiscal_year,
            -- A year of 52 or 53 weeks that ends in the first days of January is the one before.
            cast(year(
                try_strptime(coalesce(header.year_end, cover.year_end), '%Y%m%d') - interval 7 day
            ) as integer)
        ) as fiscal_year,
        upper(coalesce(inline_xbrl.form, header.form, downloads.form, cover.form)) as form
    from documents
    left join downloads on documents.source_file = parse_filename(downloads.path)
),

flagged as (
    select
        *,
        coalesce(failure is null and not regexp_matches(form, '^10\W?K'), false) as is_other_form,
        failure is null and not is_other_form and section_count = 0 as has_no_items,
        failure is null and not is_other_form and not has_no_items as is_parsed
    from identified
),

compared as (
    select
        *,
        -- Of two copies, a full submission says more about the filer than its document does.
        first_value(source_file) over (
            partition by filing_id, is_parsed
            order by adsh is null, cik is null, source_file
        ) as first_copy,
        is_parsed and source_file != first_copy as is_duplicate,
        is_parsed and not is_duplicate as is_kept
    from flagged
)

select * from compared
