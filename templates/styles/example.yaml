# The example of play.
example.plain: {after: 1.2}
example.rule: {pad: 0.5 0 0.5 3, stroke: ornament, stroke-width: 1.5, sides: left, before: 2, after: 2.5, keep: yes}
example.omen: {italic: yes, align: left, after: 1, keep-next: yes}
example.second-row: {before: 0}
