# The example of play.
example.rule: {pad: 0.5 0 0.5 3, stroke: ornament, stroke-width: 1.5, sides: left, before: 2, after: 2.5}
example.second-row: {before: 0}
