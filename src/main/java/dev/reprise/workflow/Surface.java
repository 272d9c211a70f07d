package dev.reprise.workflow;

import dev.reprise.element.FrameKey;
import java.util.List;

/**
 * Where a step happens.
 *
 * @param page a name for the tab. The first step's tab is there from the start; an {@link Action.OpenTab} step or an
 *     {@link Effect.Popup} brings each other one
 * @param frames the frames around the target, outermost first
 */
public record Surface(String page, List<FrameKey> frames) {}
