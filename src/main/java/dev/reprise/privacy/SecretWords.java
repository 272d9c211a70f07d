package dev.reprise.privacy;

import dev.reprise.element.Widget;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names and labels that ask for a secret. The vocabulary is written as {@link #plain} leaves a name: in lower
 * case, without accents, with single spaces between words. {@code secret-fields.js} prepares names in the same way.
 */
public final class SecretWords {
    /** Letters of the scripts that put spaces between words. */
    private static final String LETTER = "[a-z\\u00df-\\u0dff]";

    /** These are part of no harmless word, and compounds and endings attach to them. */
    private static final String ANYWHERE = """
            password(?!less)|passwd|passphrase|passcode|passwort|kennwort|geheimzahl|wachtwoord|losenord|passord
            adgangskode|salasana|contrasena|contrasenya|jelszo|motdepasse|пароль|kartennummer|sicherheitscode
            密码|密碼|口令|验证码|驗證碼|安全码|安全碼|密钥|密鑰|金鑰|私钥|令牌|信用卡号|银行卡号|信用卡號|助记词
            パスワード|パスコード|パスフレーズ|暗証番号|認証コード|確認コード|セキュリティコード|カード番号|秘密鍵|トークン|api ?キー
            비밀 ?번호|패스워드|암호(?!화)|인증 ?번호|인증 ?코드|보안 ?코드|카드 ?번호|รหัสผ่าน|पासवर्ड|סיסמ[הא]""";

    private static final String WHOLE = """
            pwd|pw|psw|pswd|passkey|otp|totp|2 ?fa|mfa|cvv|cvc|cvn|csc|ssn|csrf|xsrf|credentials?|mnemonic|iban
            (?<!(?:boarding|season|day|bus|ski|guest|gate|first|by) )pass(?! (?:rate|fail|mark|type|through|number))
            (?<!(?:map|drop a|location) )pin(?! (?:to|this|it|on|at|message|post|item|note|colou?r|location)(?![a-z]))
            secret(?! (?:santa|name))|token(?! (?:name|count|limit|type|symbol|amount|usage))|pincode|mpin
            (?:api|access|secret|private|licen[cs]e|recovery|encryption|signing|auth) ?key
            (?:api|access|auth|refresh|id|csrf|session|bearer)token|csrfmiddlewaretoken|(?:client|app|api)secret|userpass
            (?:security|verification|authentication|authenticator|auth|recovery|backup|access|sms|login|sign in) ?code
            one ?time ?code|two factor|[468] digit code|(?:seed|recovery) phrase|security answer|social security
            (?:card|cc) ?(?:number|num|no)|credit ?card(?! (?:type|holder|name|brand))|card verification
            mot de passe|mdp|code (?:secret|confidentiel|de securite|de verification|d acces)|cryptogramme
            numero de (?:la )?(?:carte|tarjeta)|numero d[oe] cartao|numero (?:della |di )?carta|cle (?:api|secrete|privee)
            (?<!palabras? )clave(?! (?:de|del) producto)|codigo de (?:seguridad|verificacion|seguranca|verificacao|acceso)
            senha|palavra passe|codice (?:di )?(?:sicurezza|verifica|segreto)|parola(?! (?:chiave|cheie))
            (?:bestatigungs|verifizierungs|einmal|zugangs|verificatie|beveiligings)code|prufnummer|kaartnummer
            sifre(?:n|ni|niz|nizi|m|mi|si|sini|yi)?|parola(?:n|ni|niz|nizi|m|mi|si|sini|yi)
            (?:dogrulama|guvenlik) kodu(?:nu)?|kart numara(?:si|sini|niz|nizi)|gizli anahtar|api anahtari
            hasło|hasła|numer karty|kod weryfikacyjny|heslo|hesla|lozinka|kodeord|kata sandi|kata laluan|mat khau
            парол[яюеиа]|пин|пін|код (?:подтверждения|безопасности|из смс)|номер карт(?:ы|ки)|токен|секретныи ключ
            κωδικο[ςσ]? προσβαση[ςσ]|συνθηματικο|كلمة (?:ال)?(?:مرور|سر)|رمز (?:التحقق|عبور)|الرقم السري|گذرواژه""";

    private static final String SOURCE =
            ANYWHERE.replace('\n', '|') + "|(?<!" + LETTER + ")(?:" + WHOLE.replace('\n', '|') + ")(?!" + LETTER + ")";
    private static final Pattern SECRET = Pattern.compile(SOURCE);
    private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f\\u00ad]");
    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private SecretWords() {}

    public static boolean namesSecret(String nameOrLabel) {
        return SECRET.matcher(plain(nameOrLabel)).find();
    }

    /** Whether a native field's name, id or label does. */
    public static boolean namesSecret(Widget field) {
        return field.role().isField() && anyNamesSecret(field.name(), field.automationId(), field.label());
    }

    public static boolean anyNamesSecret(@Nullable String... wordings) {
        return Arrays.stream(wordings)
                .anyMatch(wording -> wording != null && !wording.isEmpty() && namesSecret(wording));
    }

    /** A regular expression that means the same in Java and in JavaScript. */
    public static String patternSource() {
        return SOURCE;
    }

    private static String plain(String name) {
        String bare =
                ACCENT.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
        String split =
                HUMP.matcher(Normalizer.normalize(bare, Normalizer.Form.NFC)).replaceAll(" ");
        return GAP.matcher(split.toLowerCase(Locale.ROOT).replace('ı', 'i')).replaceAll(" ");
    }
}
