"""Problems whose reference, generators, validators and checker are programs in any language."""
