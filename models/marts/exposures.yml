exposures:
  - name: hub_datasets
    label: Datasets on the Hugging Face Hub
    type: application
    description: "`hardneg push` uploads a folder of export/, which `load_dataset` reads as it stands."
    depends_on: [ref('named_exports')]
    owner: &owner {name: hardneg}

  - name: trained_models
    label: Retrievers and rerankers
    type: ml
    description: "`hardneg train` fine-tunes a model on the mix, and `hardneg eval` scores it."
    depends_on: [ref('mix_export'), ref('filings_export')]
    owner: *owner

  - name: report
    label: The report
    type: dashboard
    description: "`hardneg report` draws each dataset's funnel and drops, with sample rows."
    depends_on: [ref('funnel'), ref('drops'), ref('drop_counts')]
    owner: *owner
