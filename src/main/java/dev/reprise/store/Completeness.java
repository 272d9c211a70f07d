package dev.reprise.store;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Jackson leaves a missing property null. This holds a record that it has read to its own nullness annotations. */
public final class Completeness {
    private static final ClassValue<List<Part>> PARTS = new ClassValue<>() {
        @Override
        protected List<Part> computeValue(Class<?> type) {
            return Arrays.stream(type.getRecordComponents())
                    .filter(part -> !part.getType().isPrimitive())
                    .map(Part::of)
                    .toList();
        }
    };

    private record Part(Method accessor, boolean optional) {
        static Part of(RecordComponent component) {
            return new Part(
                    component.getAccessor(), component.getAnnotatedType().isAnnotationPresent(Nullable.class));
        }
    }

    private Completeness() {}

    /** Whether the value, and every public record and list within it, has all that it must. */
    public static boolean holdsFor(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().allMatch(Completeness::holdsFor);
        }
        if (!(value instanceof Record)) {
            return value != null;
        }
        try {
            for (Part part : PARTS.get(value.getClass())) {
                Object inner = part.accessor().invoke(value);
                if (inner == null ? !part.optional() : !holdsFor(inner)) {
                    return false;
                }
            }
            return true;
        } catch (IllegalAccessException | InvocationTargetException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
