{# The reasons of each XBRL stage, with their flags. `drops` lists them and `funnel` counts them. #}
{% macro xbrl_reasons(stage) %}
    {{ return({
        'filings': {
            'superseded_filing': 'is_superseded',
            'other_form': 'is_other_form',
            'no_company': 'lacks_company',
            'no_facts': 'lacks_facts',
        },
        'facts': {
            'no_filing': 'lacks_filing',
            'no_value': 'lacks_value',
            'absurd_value': 'has_absurd_value',
            'absurd_date': 'has_absurd_date',
            'other_currency': 'is_other_currency',
            'equity_component': 'is_equity_component',
            'revision_or_forecast': 'is_revision',
            'not_on_a_statement': 'is_off_statement',
        },
        'columns': {
            'stray_facts': 'is_stray',
            'cloned_statement': 'is_cloned',
            'repeated_page': 'is_repeated',
        },
        'sampling': {
            'other_company': 'is_other_company',
            'not_sampled': 'not (is_sampled or is_other_company)',
        },
        'queries': {
            'zero_value': 'is_zero',
            'unwieldy_slice': 'is_unwieldy_slice',
            'filings_disagree': 'is_disputed',
            'ambiguous_label': 'is_ambiguous',
            'unsayable_label': '(lacks_phrase and not is_ambiguous)',
            'repeated_fact': 'is_repeated',
            'duplicate_query': 'is_twin',
            'over_filing_cap': 'is_over_filing_cap',
            'not_needed': 'is_not_needed',
        },
        'negatives': {
            'holds_answer': 'holds_answer',
            'redundant': 'is_redundant',
            'over_group_budget': 'is_over_budget',
            'over_max_negatives': 'is_over_maximum',
        },
        'rows': {
            'below_min_negatives': 'has_too_few_negatives',
            'over_row_cap': 'is_over_row_cap',
        },
    }[stage]) }}
{% endmacro %}
