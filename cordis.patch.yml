- insert:
    - id: coordination-suite
      name: dsh-coordination-suite
