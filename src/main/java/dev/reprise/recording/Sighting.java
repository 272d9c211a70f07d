package dev.reprise.recording;

import dev.reprise.event.Fact;
import dev.reprise.event.Place;
import org.jspecify.annotations.Nullable;

/**
 * A fact as a recorder saw it, before redaction.
 *
 * @param time when it began, in milliseconds since the epoch
 * @param gesture sightings with the same gesture are ever better accounts of one thing
 */
public record Sighting(long time, @Nullable String gesture, Place place, Fact fact) {

    public static Sighting now(Place place, Fact fact) {
        return new Sighting(System.currentTimeMillis(), null, place, fact);
    }

    public Sighting with(Fact other) {
        return new Sighting(time, gesture, place, other);
    }

    public Sighting at(Place other) {
        return new Sighting(time, gesture, other, fact);
    }
}
