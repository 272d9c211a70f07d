package dev.reprise.desktop;

/** Something that an app announced about one of its controls. */
public sealed interface Notice {
    Node.Handle handle();

    record Focused(Node.Handle handle) implements Notice {}

    /** Text came into it. It is empty where the system does not say which. */
    record Inserted(Node.Handle handle, String text) implements Notice {
        @Override
        public String toString() {
            return "Inserted in " + handle;
        }
    }

    record Removed(Node.Handle handle) implements Notice {}

    /** For a text that is known to have changed. If nothing came into it, something went. */
    static Notice edit(Node.Handle field, String inserted) {
        return inserted.isEmpty() ? new Removed(field) : new Inserted(field, inserted);
    }
}
