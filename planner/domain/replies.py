"""A layout as the JSON that `layout` gives."""

import datetime
from dataclasses import asdict
from itertools import combinations
from typing import Any

from climate.domain.replies import site_json
from planner.domain.grid import Block, blocks_of, by_plant, planted_cells
from planner.domain.layouts import Layout
from planner.domain.review import review
from planner.domain.setting import Setting

Json = dict[str, Any]


def layout_json(layout: Layout, setting: Setting) -> Json:
    ground, reviewed = setting.ground, review(layout.placements, setting)
    plants = [setting.plants[slug] for slug in by_plant(layout.placements)]
    return {
        "site": site_json(setting.site),
        "width_ft": ground.width,
        "length_ft": ground.length,
        "north": ground.north,
        "year": setting.period.year,
        "season": setting.period.season,
        "placements": [_block_json(block, setting) for block in blocks_of(layout.placements)],
        "antagonists": [
            [one.name, other.name]
            for one, other in combinations(plants, 2)
            if setting.pairs.are_antagonists(one.slug, other.slug)
        ],
        "companions": [[setting.plants[slug].name for slug in each.plants] for each in reviewed.companions],
        "fit_score": reviewed.fit_score,
        "fill": round(planted_cells(layout.placements) / ground.area, 3),
        "left_out": [asdict(each) for each in layout.left_out],
        "warnings": [each.text for each in reviewed.warnings],
        "notes": [*layout.notes, setting.almanac.basis],
    }


def _block_json(block: Block, setting: Setting) -> Json:
    plant = setting.plants[block.plant]
    sowing = setting.sowing(plant)
    return {
        "plant": plant.name,
        "slug": plant.slug,
        "botanical_name": plant.entry.botanical_name,
        **{name: getattr(block, name) for name in ("x", "y", "w", "h", "count")},
        "sowing": sowing
        and {k: v.isoformat() if isinstance(v, datetime.date) else v for k, v in asdict(sowing).items()},
        "toxicity": plant.entry.toxicity,
        "cautions": [mark.text for mark in setting.marks(plant)],
    }
