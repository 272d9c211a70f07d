package dev.reprise.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.reprise.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reprise's JSON conventions: enums in snake_case, no nulls, and a missing list is an empty one. */
public final class Json {
    public static final ObjectMapper MAPPER = conventions().build();

    private Json() {}

    private static JsonMapper.Builder conventions() {
        return JsonMapper.builder()
                .annotationIntrospector(new SealedTypes())
                .enumNamingStrategy(EnumNamingStrategies.SNAKE_CASE)
                .addModule(new SimpleModule().addSerializer(Path.class, ToStringSerializer.instance))
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
                .withConfigOverride(
                        List.class, list -> list.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    /** The records of a sealed interface are its subtypes, with no list to keep in step. */
    private static final class SealedTypes extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable List<NamedType> findSubtypes(Annotated type) {
            Class<?>[] permitted =
                    type instanceof AnnotatedClass ? type.getRawType().getPermittedSubclasses() : null;
            return permitted == null
                    ? super.findSubtypes(type)
                    : Arrays.stream(permitted).map(NamedType::new).toList();
        }
    }

    /** Built on first use, since most commands never need it. */
    private static final class Sparse {
        static final ObjectMapper MAPPER = conventions()
                .withConfigOverride(
                        List.class,
                        list -> list.setIncludeAsProperty(
                                JsonInclude.Value.construct(JsonInclude.Include.NON_EMPTY, null)))
                .build();
    }

    /** The value without its empty lists, for files that people read. */
    public static ObjectNode sparseTree(Object value) {
        return Sparse.MAPPER.valueToTree(value);
    }

    /** Takes each key that is set to null out of the tree, at any depth, so that it counts as left out. */
    public static JsonNode dropNulls(JsonNode tree) {
        if (tree instanceof ObjectNode object) {
            object.removeNulls();
        }
        tree.forEach(Json::dropNulls);
        return tree;
    }

    public static String line(Object value) {
        return write(MAPPER.writer(), value);
    }

    /** Indented, with the same line ends on every system, so that it diffs well. */
    public static String pretty(Object value) {
        return write(MAPPER.writer(indented()), value) + "\n";
    }

    /** Indented and without its empty lists, a part at a time. */
    public static void writeSparse(Object value, Writer out) {
        try {
            Sparse.MAPPER.writer(indented()).writeValue(out, value);
        } catch (IOException e) {
            // Jackson wraps whatever the writer throws.
            throw e.getCause() instanceof Problem refusal ? refusal : new UncheckedIOException(e);
        }
    }

    private static DefaultPrettyPrinter indented() {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }

    private static String write(ObjectWriter writer, Object value) {
        try {
            return writer.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads JSON that Reprise itself produced, where a mistake is a bug. */
    public static <T> T parse(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads files that people edit: comments and trailing commas pass, and a repeated key does not. */
    public static ObjectReader forgiving() {
        return MAPPER.reader()
                .with(JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .with(JsonReadFeature.ALLOW_TRAILING_COMMA)
                .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION.mappedFeature());
    }

    /** Where the text went wrong and how, in one line. */
    public static String describe(JsonProcessingException mistake) {
        JsonLocation at = mistake.getLocation();
        String what = mistake.getOriginalMessage()
                .lines()
                .findFirst()
                .orElse("")
                .replaceAll(" \\((code|start marker|for \\w+ starting|bound as).*?\\)+", "");
        return at == null || at.getLineNr() < 1
                ? what
                : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + what;
    }
}
