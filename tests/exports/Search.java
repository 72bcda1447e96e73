import java.nio.file.Path;
import java.util.TreeSet;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.QueryBuilder;

/**
 * Indexes documents.txt of a folder with the analyser that docs/exports.md gives, and prints, for
 * each line of queries.txt, the numbers of the documents that it finds.
 */
public class Search {
    static CustomAnalyzer.Builder stemming(Path folder) throws Exception {
        return CustomAnalyzer.builder(folder)
            .withTokenizer("standard")
            .addTokenFilter("apostrophe")
            .addTokenFilter("turkishLowercase")
            .addTokenFilter("stemmerOverride", "dictionary", "synonyms.stems.txt")
            .addTokenFilter("snowballPorter", "language", "Turkish");
    }

    public static void main(String[] arguments) throws Exception {
        var folder = Path.of(arguments[0]);
        var index = new ByteBuffersDirectory();
        try (var writer = new IndexWriter(index, new IndexWriterConfig(stemming(folder).build()))) {
            for (var text : java.nio.file.Files.readAllLines(folder.resolve("documents.txt"))) {
                var document = new Document();
                document.add(new TextField("text", text, Field.Store.NO));
                writer.addDocument(document);
            }
        }
        var searcher = new IndexSearcher(DirectoryReader.open(index));
        var queries = new QueryBuilder(
            stemming(folder).addTokenFilter("synonymGraph", "synonyms", "synonyms.txt").build());
        for (var text : java.nio.file.Files.readAllLines(folder.resolve("queries.txt"))) {
            var query = queries.createBooleanQuery("text", text, BooleanClause.Occur.MUST);
            var found = new TreeSet<Integer>();
            for (var hit : searcher.search(query, 100).scoreDocs) found.add(hit.doc);
            System.out.println(found);
        }
    }
}
