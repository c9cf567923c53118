"""Makes the steps that change a community's look."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from upcard.engine.look import LOOK, Look
from upcard.features.looks import sql
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import communities


def change_look(changes: Mapping[str, Any], scope: Scope) -> FeatureStep:
    """Replaces these fields of the look, and keeps the others."""
    look = Look.model_validate(scope.settings.look.model_dump() | dict(changes))
    stored = json.loads(scope.community.settings) | {LOOK: look.model_dump(exclude_defaults=True)}
    version = communities.next_settings_version(scope.batch.flush())
    settings = json.dumps(stored, sort_keys=True)
    return FeatureStep(community={"settings": settings, "settings_version": version})


def change_logo(picture: str | None, scope: Scope) -> FeatureStep:
    """Replaces the logo, or with None removes it."""
    digest = picture and hashlib.sha256(picture.encode()).hexdigest()[:16]
    step = change_look({"logo": digest}, scope)
    step.writes.append(sql.removing(scope.community_id))
    if picture and digest:
        step.writes.append(sql.adding(scope.community_id, digest, picture))
    return step
